/** What the engine sends. */

import type { Pyramid } from "../../api/schema";
import type { BoardProps } from "../contract";

export const COLOURS = ["red", "blue", "green", "yellow"] as const;
export const KINDS = [...COLOURS, "clear"] as const;
export type Components = Pyramid.Components;
export type View = Pyramid.View;
export type Preview = Pyramid.Preview;
export type Place = Pyramid.Place;
export type Group = Pyramid.Group;
export type Card = Pyramid.Card;
export type ScoreCard = Pyramid.ScoreCard;
export type Due = Pyramid.Due;
export type Pile = View["bag"];
export type Kind = keyof Pile;
export type Shape = Components["shape"];
/** Layer, row and position, each from 1. */
export type Spot = Place["spot"];
export type Props = BoardProps<Components, View, Preview>;

export function total(pile: Pile): number {
  return KINDS.reduce((sum, kind) => sum + pile[kind], 0);
}

export function cubesOf(pile: Pile): Kind[] {
  return KINDS.flatMap((kind) => Array<Kind>(pile[kind]).fill(kind));
}

export function scoreCardOf({ components, view }: Props, seat: number): ScoreCard {
  return components.score_cards[view.seats[seat]?.special ? "special" : "basic"];
}
