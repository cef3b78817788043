import { language } from "../i18n";

export function points(value: number, digits: number): string {
  const exactly = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return new Intl.NumberFormat(language.value, exactly).format(value);
}

export function dayOf(time: number): string {
  return new Intl.DateTimeFormat(language.value, { dateStyle: "medium" }).format(time);
}
