import { language, t } from "../i18n";

/** A winning chance as a percentage, or in a solo game points. A change carries its sign. */
export function amount(value: number, solo: boolean, isChange = false): string {
  const signDisplay = isChange ? "exceptZero" : "auto";
  const style = solo ? "decimal" : "percent";
  const format = { style, signDisplay, maximumFractionDigits: 0 } as const;
  const number = new Intl.NumberFormat(language.value, format).format(value);
  return solo ? t("review.points", { number }) : number;
}
