/** What the engine sends, and the parts of its notation. */

import type { Gemlok } from "../../api/schema";
import type { BoardProps } from "../contract";

/** A square's name, such as "c3". */
export type Square = string;

/** Steps to the right and forward from where a pattern starts. */
export type Offset = readonly [number, number];

export type Face = Gemlok.Face;
export type Components = Gemlok.Components;
export type View = Gemlok.View;
export type Preview = Gemlok.Preview;
export type Props = BoardProps<Components, View, Preview>;

export const GEMLOK = 0;

export interface Move {
  /** 0 or 1. */
  die: number;
  from: Square;
  to: Square;
  text: string;
}

export function readMove(text: string): Move | null {
  const [verb, die, from, to] = text.split(" ");
  return verb === "move" && from && to ? { die: Number(die) - 1, from, to, text } : null;
}

/** The square of a `place`, `bump` or `lock`, if the text has that verb. */
export function readSquare(text: string, verb: "place" | "bump" | "lock"): Square | null {
  return text.startsWith(`${verb} `) ? text.slice(verb.length + 1) : null;
}

/** The offers, sorted by kind. */
export interface Choices {
  moves: Move[];
  places: Square[];
  bumps: Square[];
  locks: Square[];
  has(text: string): boolean;
}

export function choicesOf(offers: { text: string }[]): Choices {
  const texts = offers.map((offer) => offer.text);
  const squares = (verb: "place" | "bump" | "lock") =>
    texts.flatMap((text) => readSquare(text, verb) ?? []);
  return {
    moves: texts.flatMap((text) => readMove(text) ?? []),
    places: squares("place"),
    bumps: squares("bump"),
    locks: squares("lock"),
    has: (text) => texts.includes(text),
  };
}

export interface Standing {
  seat: number;
  locked: boolean;
}

export function pawnsOf(view: View): Map<Square, Standing> {
  const entries = (bySeat: Square[][], locked: boolean) =>
    bySeat.flatMap((squares, seat) => squares.map((at) => [at, { seat, locked }] as const));
  return new Map([...entries(view.pawns, false), ...entries(view.locked, true)]);
}

/** Whether a die has been rolled for this turn and waits to be played. */
export function inHand(view: View, die: number): boolean {
  return Boolean(view.unused[die] && !view.due[die]);
}

/** The round of the last roll. The view's own count goes up as soon as a round's last turn ends. */
export function roundShown({ round, turn, starter, due }: View): number {
  return round > 1 && turn === starter && due.every(Boolean) ? round - 1 : round;
}
