/** What every board asks about its offers and its hint. */

import type { Offer } from "./contract";

interface Offering<Preview> {
  offers: Offer<Preview>[];
}

export function offered<Preview>({ offers }: Offering<Preview>, text: string) {
  return offers.find((offer) => offer.text === text);
}

/** Whether any action with that first word is on offer. */
export function may({ offers }: Offering<unknown>, verb: string): boolean {
  return offers.some(({ text }) => text === verb || text.startsWith(`${verb} `));
}

interface Coached<Action> {
  hint: Action | null;
  played?: Action | null;
}

export type Mark = "played" | "hinted";

/** The actions that the coach points at, each with its class, in the order of drawing. */
export function marked<Action>({ hint, played }: Coached<Action>): [Action, Mark][] {
  const both: [Action | null | undefined, Mark][] = [
    [played, "played"],
    [hint, "hinted"],
  ];
  return both.filter((pair): pair is [Action, Mark] => Boolean(pair[0]));
}

/** The classes of what stands for an action: the one with that text, or any that passes a test. */
export function hintClass<Action extends { text: string }>(
  coached: Coached<Action>,
  which: string | ((action: Action) => unknown),
): string {
  const stands = typeof which === "string" ? ({ text }: Action) => text === which : which;
  return marked(coached)
    .flatMap(([action, mark]) => (stands(action) ? mark : []))
    .join(" ");
}
