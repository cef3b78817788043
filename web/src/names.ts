import type { Seat } from "./api/schema";
import { has, language, t } from "./i18n";
import { stored } from "./stored";

/** The name that this visitor last played under. */
export const myName = stored("name", "");

export const LONGEST_NAME = 40;

export function botName(level: string): string {
  return has(`ui.bot.${level}`) ? t(`ui.bot.${level}`) : level;
}

export function botLabel(level: string): string {
  return t("ui.seat.bot", { level: botName(level) });
}

/** What to call each seat: its own name, else its colour, or its number where colours repeat. */
export function namesOf(seats: Seat[]): string[] {
  const byColour = seats.length > 1 && new Set(seats.map((s) => s.colour)).size === seats.length;
  return seats.map((seat, i) => {
    if (seat.name) return seat.name;
    const kind = seat.kind === "bot" ? "bot" : "person";
    if (byColour) return t(`ui.name.${kind}.colour`, { colour: { key: `ui.${seat.colour}` } });
    return t(`ui.name.${kind}.number`, { number: i + 1 });
  });
}

/** "Ann, Bo and Cy", or with many "Ann, Bo and 7 more". */
export function listOf(names: string[], most = 4): string {
  const rest = t("ui.name.more", { count: names.length - (most - 1) });
  const shown = names.length > most ? [...names.slice(0, most - 1), rest] : names;
  return new Intl.ListFormat(language.value).format(shown);
}

/** Who has won, as a headline. */
export function verdict(names: string[], winners: number[], scores: number[]): string {
  if (names.length === 1) return t("ui.result.solo", { count: scores[0] ?? 0 });
  const who = listOf(winners.map((seat) => names[seat] ?? ""));
  return t("ui.result.wins", { who, count: winners.length });
}
