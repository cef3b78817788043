/** The house rules that were last chosen on this device. New games, pads and prints start with them. */

import type { Json } from "../games/contract";
import { stored } from "../stored";

const byGame = stored<Record<string, Json | undefined>>("house", {});

export const houseRules = (game: string): Json => byGame.peek()[game] ?? {};

export function rememberHouseRule(game: string, name: string, value: unknown): void {
  byGame.value = { ...byGame.peek(), [game]: { ...houseRules(game), [name]: value } };
}
