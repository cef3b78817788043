import { language, t } from "../i18n";

export function decimal(value: number, digits: number, signed = false): string {
  return value.toLocaleString(language.value, {
    signDisplay: signed ? "exceptZero" : "auto",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

export function percent(chance: number, signed = false): string {
  const signDisplay = signed ? "exceptZero" : "auto";
  return chance.toLocaleString(language.value, { style: "percent", signDisplay });
}

/** A change in the chance of winning, or in a solo game in the score to expect. */
export function change(value: number, solo: boolean): string {
  if (solo)
    return t("review.points", { number: decimal(value, Math.abs(value) < 1 ? 1 : 0, true) });
  return t("review.to_win", { percent: percent(value, true) });
}
