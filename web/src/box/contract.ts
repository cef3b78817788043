/**
 * What a game's folder gives the score pad and the edition editor.
 *
 * | File in `games/<name>/box/` | Default export          |
 * |-----------------------------|-------------------------|
 * | `pad.tsx`                   | `definePad({ ... })`    |
 * | `editor.tsx`                | `defineEditor({ ... })` |
 *
 * Neither holds a rule. A pad edits the tally that `gemtable score` reads and an editor the data of
 * an edition file, and the server scores and checks them after each change. They
 * show its mistakes with `Marked`.
 */

import type { ComponentChildren, ComponentType } from "preact";
import type { Json, Message, SeatColour } from "../games/contract";

/** Makes one change that can be undone, on a copy. Quick changes with one `stroke` are undone together. */
export type Change<Value> = (edit: (draft: Value) => void, stroke?: string) => void;

/** The keys that lead to a value. Entries of lists count from 0. */
export type Path = (string | number)[];

export interface Line {
  key: string;
  label: Message;
  points: number;
  working: Message | string;
}

export interface Score {
  total: number[];
  winners: number[];
  lines: Line[][];
  notes: Message[];
  csv: string;
  mistakes: Message[];
}

export interface Tally<Player = Json> {
  players: (Player & { name: string })[];
  options: Json;
}

export interface PadProps<Edition = Json, Sheet = Tally, More = unknown> {
  edition: Edition;
  terms: Json;
  tally: Sheet;
  change: Change<Sheet>;
  /** The last one that the server gave; it may be a change behind. */
  score: (Score & More) | undefined;
  /** What the table should know now, for the pad to put where it moves and covers no control. */
  notes: ComponentChildren;
  /** Which turn or game is open. */
  open: number;
  turnTo(open: number): void;
  names: string[];
  /** The player whose sums are shown. */
  seat: number;
}

export interface PadModule<Edition = Json, Sheet extends Tally<unknown> = Tally, More = unknown> {
  /** The tally of a game that has just begun. */
  blank(edition: Edition): Omit<Sheet, "players" | "options">;
  /** What one more player adds to it. */
  newPlayer(edition: Edition, tally: Sheet): Omit<Sheet["players"][number], "name">;
  /** The fewest players; a new pad has them. */
  players: number;
  /** The game's options that change a score. */
  options: string[];
  colour?(tally: Sheet, seat: number): SeatColour;
  /** Puts right, in place, what a change of players or an earlier release left open. */
  settle?(tally: Sheet): void;
  /** Whether entries outside a player's own would be left without them. */
  needs?(tally: Sheet, seat: number): boolean;
  /** Whose a mistake is, where it is not among a player's own entries, and what its place is called. */
  blame?(tally: Sheet, path: Path): { seat?: number; where?: string } | undefined;
  Pad: ComponentType<PadProps<Edition, Sheet, More>>;
  /** Dice or a timer, on a tab beside the pad. `label` is a message's key. */
  tool?: { label: string; Tool: ComponentType<{ edition: Edition }> };
}

export function definePad<Edition, Sheet extends Tally<unknown>, More = unknown>(
  module: PadModule<Edition, Sheet, More>,
): PadModule {
  return module as unknown as PadModule;
}

export interface SectionProps<Edition = Json> {
  edition: Edition;
  /** The words that editions are written in, as the game's `box/form.py` gives them. */
  terms: Json;
  change: Change<Edition>;
  /** Which of the section's sheets is open, if it has several. The picture shows that page. */
  page: number;
  turnTo(page: number): void;
}

export interface Section<Edition = Json> {
  /** The key of its tab's name. */
  label: string;
  /** The part of the print set that pictures it. */
  part: string;
  /** The edition's keys that it edits, as in `Marked`. */
  holds: string[];
  /** The list of sheets that its pages are, and the game's option that chooses one by its name. */
  sheets?: { key: string; option: string };
  /** What the screen calls the place of a mistake, where the message alone would not say. */
  where?(path: Path, edition: Edition): string | undefined;
  Form: ComponentType<SectionProps<Edition>>;
}

export function defineEditor<Edition>(sections: Section<Edition>[]): Section[] {
  return sections as unknown as Section[];
}
