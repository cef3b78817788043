/** Works out which pawn went which way, since a view says only where pawns stand. */

import type { Point } from "../../ui";
import { centre, route } from "./geometry";
import { type Components, readMove, readSquare, type Square, type View } from "./model";

/** Stands for a square while a bumped pawn has none. */
export const HAND = "hand";

export interface Leg {
  /** Legs follow each other, a beat each, counted from 0. */
  beat: number;
  points: Point[];
}

/** The legs of each pawn that the actions moved, by the square where it is now. */
export function journeys(components: Components, before: View, texts: string[]) {
  const legs = new Map<Square, Leg[]>();
  let landed = before.held?.square;
  let beat = 0;
  const travel = (from: Square, to: Square, points: Point[]) => {
    legs.set(to, [...(legs.get(from) ?? []), { beat: beat++, points }]);
    legs.delete(from);
  };
  for (const text of texts) {
    const [move, sent] = [readMove(text), readSquare(text, "bump")];
    if (move) {
      const bumped = legs.get(move.to);
      if (bumped) legs.set(HAND, bumped);
      travel(move.from, move.to, route(components, move));
      landed = move.to;
    } else if (sent && landed) {
      travel(HAND, sent, [centre(components, landed), centre(components, sent)]);
    }
  }
  return legs;
}

/** For a step back, which no action describes: a seat's one pawn that changed squares slides. */
export function slides(components: Components, before: View, after: View) {
  const legs = new Map<Square, Leg[]>();
  const squares = (view: View, seat: number) => [
    ...(view.pawns[seat] ?? []),
    ...(view.locked[seat] ?? []),
  ];
  after.pawns.forEach((_, seat) => {
    const [was, is] = [squares(before, seat), squares(after, seat)];
    const [from, ...alsoLeft] = was.filter((square) => !is.includes(square));
    const [to, ...alsoCame] = is.filter((square) => !was.includes(square));
    if (!from || !to || alsoLeft.length + alsoCame.length > 0) return;
    legs.set(to, [{ beat: 0, points: [centre(components, from), centre(components, to)] }]);
  });
  return legs;
}
