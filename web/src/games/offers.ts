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

/** The class of the control for an action, which glows while the coach points at it. */
export function hintClass({ hint }: { hint: { text: string } | null }, text: string): string {
  return hint?.text === text ? "hinted" : "";
}
