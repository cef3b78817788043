import { language } from "../i18n";

const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

/** A length of time in its largest unit, such as "2 minutes". */
export function duration(seconds: number, unitDisplay: "long" | "narrow" = "long"): string {
  const [unit, size] =
    UNITS.find(([, size]) => seconds >= 2 * size || seconds === size) ?? UNITS[3];
  const format = new Intl.NumberFormat(language.value, { style: "unit", unit, unitDisplay });
  return format.format(Math.round(seconds / size));
}

/** What a running clock shows: "42s", "4:59", and from an hour up the nearest whole unit. */
export function timeLeft(seconds: number): string {
  if (seconds < 60 || seconds >= 3600) return duration(seconds, "narrow");
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
