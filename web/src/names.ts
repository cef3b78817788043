import type { Help, Seat } from "./api/schema";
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

function reading(name: string): string {
  const shown = name.replace(/\p{Cf}/gu, "").normalize("NFKC");
  return shown
    .trim()
    .toLowerCase()
    .replace(/[\s_-]+/g, "_");
}

/** The names, with a number after each that reads like an earlier one, as `core/names.py` has it. */
export function distinct(names: string[]): string[] {
  const taken = new Set(names.map(reading));
  const lastNumber = new Map<string, number>();
  return names.map((name) => {
    let number = name ? (lastNumber.get(reading(name)) ?? 0) + 1 : 1;
    while (number > 1 && taken.has(reading(`${name} (${number})`))) number += 1;
    lastNumber.set(reading(name), number);
    return number > 1 ? `${name} (${number})` : name;
  });
}

/** What to call each seat: its own name, else its colour, or a number where colours repeat or move. */
export function namesOf(seats: Seat[]): string[] {
  const byColour = seats.length > 1 && new Set(seats.map((s) => s.colour)).size === seats.length;
  const names = seats.map(({ name, kind, colour, number }, i) => {
    if (name) return name;
    const key = `ui.name.${kind === "bot" ? "bot" : "person"}`;
    if (byColour && !number) return t(`${key}.colour`, { colour: { key: `ui.${colour}` } });
    return t(`${key}.number`, { number: number ?? i + 1 });
  });
  return distinct(names);
}

type Sided = { side: number };

/** The seats of each team; none where everybody plays alone. */
export function teamsOf(seats: Sided[]): number[][] {
  const teams = new Map<number, number[]>();
  for (const [seat, { side }] of seats.entries())
    teams.set(side, [...(teams.get(side) ?? []), seat]);
  return teams.size < seats.length ? [...teams.values()] : [];
}

/** "Ann and Cy", for these seats. */
export function namesAt(names: string[], seats: number[], most?: number): string {
  return listOf(
    seats.map((seat) => names[seat] ?? ""),
    most,
  );
}

/** "Ann, Bo and Cy", or with many "Ann, Bo and 7 more". */
export function listOf(names: string[], most = 4): string {
  const rest = t("ui.name.more", { count: names.length - (most - 1) });
  const shown = names.length > most ? [...names.slice(0, most - 1), rest] : names;
  return new Intl.ListFormat(language.value).format(shown);
}

/** Who has won a game or a series. Partners win as a team; only rivals share a win. */
export function winnersOf(
  what: "result" | "series",
  names: string[],
  winners: number[],
  seats: Sided[],
): string {
  const teams = teamsOf(seats).filter((team) => team.some((seat) => winners.includes(seat)));
  const who = namesAt(names, winners);
  if (teams.length > 1) return t(`ui.${what}.teams_tie`);
  return t(`ui.${what}.${teams.length && winners.length > 1 ? "team_wins" : "wins"}`, {
    who,
    count: winners.length,
  });
}

/** Whether anybody but the seats' own players has had a hand in a game. */
export function hadHelp({ stand_ins, hinted, former, before }: Help): boolean {
  return before || stand_ins.length + hinted.length + former.length > 0;
}

/** A game's outcome, as a headline. */
export function verdict(
  names: string[],
  winners: number[],
  scores: number[],
  seats: Sided[] = [],
): string {
  if (names.length === 1) return t("ui.result.solo", { count: scores[0] ?? 0 });
  return winnersOf("result", names, winners, seats);
}
