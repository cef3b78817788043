/** The game as the server describes it. */

import type { BoardProps, Message, SeatColour } from "../contract";

export const COLOURS = ["red", "blue", "green", "yellow"] as const;
export const KINDS = [...COLOURS, "clear"] as const;
export type Kind = (typeof KINDS)[number];
export type Pile = Record<Kind, number>;
export type Shape = "triangle" | "square";

/** Layer, row and position, each from 1. */
export type Spot = [layer: number, row: number, position: number];

export interface Place {
  name: string;
  spot: Spot;
  under: number[];
}

export interface Group {
  colours: SeatColour[];
  limit: number;
  bonus: number;
}

export interface Card {
  groups: Group[];
  words: Message;
}

export interface ScoreCard {
  pick: number[];
  build: number[];
}

export interface Components {
  shape: Shape;
  side: number;
  places: Place[];
  cubes: Pile;
  cards: Record<string, Card>;
  score_cards: { basic: ScoreCard; special: ScoreCard };
  behind: number | null;
  resets: number;
  reset_points: number;
  resets_hand: boolean;
}

/** What a hand pays at the end of the turn: its holder's bonus, and each seat's pick. */
export interface Due {
  bonus: number;
  picks: number[];
}

export type Phase =
  | "dealing"
  | "pulling"
  | "taking"
  | "must_draw"
  | "may_draw"
  | "mistake"
  | "naming"
  | "building"
  | "ended";

export interface View {
  phase: Phase;
  seat: number;
  board: (Kind | null)[];
  open_places: number[];
  bag: Pile;
  deck: string[];
  row: (string | null)[];
  card: string | null;
  hand: Pile;
  wrong: Kind | null;
  risk: { colours: SeatColour[]; wrong: number; of: number } | null;
  due: Due;
  seats: { score: number; resets: number; special: boolean }[];
}

export type Preview = Partial<Due & { points: number; colours: number }>;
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
