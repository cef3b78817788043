/** The board in words, for screen readers and for explanations. */

import { capitalise, t } from "../../i18n";
import { GEMS } from "./art";
import { gemOn, pointsOn } from "./geometry";
import type { Components, Move, Props, Square, Standing } from "./model";

export function gemName(gem: number): string {
  return t(`gemlok.gem.${GEMS[gem - 1]?.name}`);
}

function spot(components: Components, square: Square): string {
  const gem = gemOn(components, square);
  if (gem === 0) return square;
  return t("gemlok.spot.gem", { square, gem: gemName(gem), points: pointsOn(components, square) });
}

export function describeGem(components: Components, square: Square) {
  return {
    title: capitalise(gemName(gemOn(components, square))),
    text: t("gemlok.board.worth", { count: pointsOn(components, square) }),
  };
}

export type Invitation = "place" | "send" | "land" | "bump" | "pick" | "lock";

export function describeSquare(
  components: Components,
  square: Square,
  pawn: Standing | undefined,
  invitation: Invitation | null,
): string {
  const parts = [spot(components, square)];
  if (pawn) parts.push(t(`gemlok.board.${pawn.locked ? "locked" : "pawn"}`, { seat: pawn.seat }));
  if (invitation) parts.push(t(`gemlok.board.can_${invitation}`));
  return parts.join(", ");
}

/** What is read out when a pawn is picked. */
export function describeWays(
  table: Props,
  square: Square,
  ways: Move[],
  lockable: boolean,
): string {
  const squares = ways.map((way) => spot(table.components, way.to));
  const moves = t(`gemlok.board.${ways.length > 0 ? "ways" : "no_ways"}`, { square, squares });
  return lockable ? `${moves} ${t("gemlok.board.press_to_lock")}` : moves;
}
