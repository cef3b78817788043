/**
 * What a game's folder gives the client, and what it gets.
 *
 * | File in `games/<name>/` | Default export                                   | Loaded         |
 * |-------------------------|--------------------------------------------------|----------------|
 * | `index.ts`              | `defineGame({ Board, ... })`                     | on demand      |
 * | `cover.tsx`             | a component: `<svg viewBox="0 0 320 200">` alone | with home page |
 *
 * The cover is decoration (`aria-hidden`), fills its whole box, and stays under 3 KB compressed. A
 * game with no folder gets a plain board of its offers.
 *
 * The client draws the page: seats and scores, the prompt, refusals, the log, take back and confirm,
 * hints, the ready check and the final score. It also reads each log line and prompt aloud. A board
 * draws the view and turns taps into offered texts. It holds no rules.
 *
 * A board is the only child of a box that never scrolls: 360 x 520 px on a 360 x 640 phone, and
 * 912 x 652 px in a 1280 x 800 window. Fill it with `height: 100%`, but a grid's cell with an
 * `<svg class="scene">`. The box is a size container, so `@container board (orientation: landscape)`,
 * `cqw` and `cqh` work. It is never under 320 x 300 px.
 *
 * The keys U, C, H, L and ? belong to the page, and so does the keyboard's focus: a board only marks
 * the controls that carry the game on, with `stopIf`. Taps on what has just changed are ignored for
 * it; where the same words come to mean something else, it says so with `data-means` (`ui/taps.ts`).
 */

import type { ComponentType } from "preact";
import type { Message, Text } from "../i18n";

export type { Message, Text };

export const CHANCE = -1;

export type Json = Record<string, unknown>;
export type SeatColour = "red" | "blue" | "green" | "yellow";

export interface Seat {
  name: string;
  colour: SeatColour;
  /** The lowest seat of its team. */
  side: number;
  bot: boolean;
  score: number;
}

/** A legal action: its text, and whatever `State.preview` says about it. */
export type Offer<Preview = Json> = Preview & { text: string };

export interface LogEntry {
  /** Its own number, higher than that of every entry that was seen before it. */
  index: number;
  /** A seat, or CHANCE. */
  actor: number;
  /** The action in the game's notation. */
  text: string;
  lines: Message[];
}

/** A timed phase. Pass it to `RaceTimer`. */
export interface RaceClock {
  /** The whole length. */
  seconds: number;
  /** When time is up, on the scale of `performance.now()`; null until the clock runs. */
  endsAt: number | null;
  /** When the paced action is next taken, on the same scale. One sent sooner waits until then. */
  nextRollAt: number | null;
}

export interface BoardProps<Components = Json, View = Json, Preview = Json> {
  /** `Game.components()`. */
  components: Components;
  options: Json;
  /** `State.view(seat)`, with the seat's unconfirmed actions played. */
  view: View;
  /** Whose view this is, also while others act; null for a spectator. It changes on a shared device. */
  seat: number | null;
  seats: Seat[];
  /** The seats that are being waited for. */
  actors: number[];
  /** What `seat` may do now. Empty while it waits, has only to confirm, or is cut off. */
  offers: Offer<Preview>[];
  prompt: Message | null;
  /** The latest entries, oldest first, unconfirmed ones included. `useFreshEntries` picks the new. */
  log: LogEntry[];
  /** An action to point out, in class `hinted`. A read-only board gets one in a review. */
  hint: Offer<Preview> | null;
  /** In a review, the action that was taken in the hint's stead, to point out in class `played`. */
  played?: Offer<Preview> | null;
  /** Set while `State.racing()` holds at a timed table. */
  race: RaceClock | null;
  /** A spectator's or a replay's board: it can be explored, and shows no controls. */
  readOnly: boolean;
  over: boolean;

  canUndo: boolean;
  canConfirm: boolean;

  /**
   * Take one action or several, and with `confirm` also end the turn. Resolves once the new props
   * are set: to true, or to false if it was refused, in which case the page shows why. So to explain
   * an illegal tap, just act on it. Another `act` meanwhile is dropped, so a double tap acts once;
   * only in a race is it queued behind the first.
   */
  act(texts: string | string[], how?: { confirm?: boolean }): Promise<boolean>;
  /** Take back the last unconfirmed action. */
  undo(): Promise<boolean>;
  confirm(): Promise<boolean>;
  /** Why the text would be refused, or null if it is legal. It shows and changes nothing. */
  whyNot(text: string): Promise<Message | null>;
  /** Show and read out a refusal. */
  refuse(reason: Text): void;
}

/** One lesson of the guided game. It appears once, at the first moment that `when` holds. */
export interface Tip<Props> {
  /** The key of its text: a sentence or two. `<key>.title` is its heading, if there is one. */
  key: string;
  when(props: Props): boolean;
  /** A selector for the part of the page to point at. */
  target?: string;
}

/** Makes a game's tips, whose texts are `<game>.tip.<name>`. */
export function tipsOf<Props>(game: string) {
  return (name: string, target: string | undefined, when: Tip<Props>["when"]): Tip<Props> => ({
    key: `${game}.tip.${name}`,
    target,
    when,
  });
}

/** A first game on the real engine: the learner has seat 0, and `easy` bots have the rest. */
export interface Guide<Props> {
  players: number;
  options?: Json;
  /** Fixes the dice, so that the lessons come up. */
  seed?: string;
  /** The length of a timed phase. Without it the game is untimed. */
  raceSeconds?: number;
  /** Of several that are due, the earliest in this list comes first. */
  tips: Tip<Props>[];
}

export interface RulesCard {
  title: Text;
  points: Text[];
}

export interface GameModule<Props = BoardProps> {
  Board: ComponentType<Props>;
  /** A few words on how far the game has come, such as "Round 3 of 10". */
  progress?(props: Props): Text | null;
  /** The rules of the current step, in a few points. */
  rulesCard?(props: Props): RulesCard;
  /** The board's own keys, as `[keys, what they do]`, for the help sheet. */
  keys?: [string, Text][];
  guide?: Guide<Props>;
}

/** Checks a module against the game's own types, which the page need not know. */
export function defineGame<Components, View, Preview>(
  module: GameModule<BoardProps<Components, View, Preview>>,
): GameModule {
  return module as unknown as GameModule;
}
