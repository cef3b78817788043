/** An edition's data, and its cards as values. */

import { COLOURS, type Group, type Pile, type ScoreCard, type Shape } from "../model";

export interface Edition {
  cubes: Pile;
  board: { shape: Shape; side: number };
  cards: { open: number; deck: string[] };
  resets: { each: number; points: number };
  score_card: ScoreCard;
  special_card: ScoreCard & { behind: number };
}

export const LARGEST_HAND = 16;

export function readCard(text: string): Group[] {
  return [...text.matchAll(/([a-z]+)(\d+)(?:\+(\d+))?/g)].map(
    ([, initials = "", limit, bonus]) => ({
      colours: COLOURS.filter((colour) => initials.includes(colour.charAt(0))),
      limit: Number(limit),
      bonus: Number(bonus ?? 0),
    }),
  );
}

/** A card's text, without the groups that have no colour left. */
export function writeCard(groups: Group[]): string {
  return groups
    .filter(({ colours }) => colours.length > 0)
    .map(({ colours, limit, bonus }) => {
      const initials = colours.map((colour) => colour.charAt(0)).join("");
      return `${initials}${limit}${bonus ? `+${bonus}` : ""}`;
    })
    .join("/");
}
