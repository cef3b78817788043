/** An edition's data, and its drawings as values. */

import type { Json } from "../../contract";
import type { ElementName } from "../art";
import { tidy } from "../geometry";
import type { Shape, Square } from "../model";

export interface DigSheet {
  name: string;
  map: string;
  rows: string[];
  columns: string[];
  boulders: string[];
}

export const DICE = ["blue", "white"] as const;
export const FACES = [1, 2, 3, 4, 5, 6];
export type DieName = (typeof DICE)[number];
export type RollSheet = { name: string } & Record<DieName, Record<number, string>>;

export const METALS = ["rhodium", "titanium", "platinum"] as const;
export const FUELS = ["lithium", "explodium"] as const;
type Metal = (typeof METALS)[number];
type Fuel = (typeof FUELS)[number];
export type Scored = "metals" | Exclude<ElementName, Metal | Fuel | "uranium">;

export type Edition = Record<Scored, { points: number[] }> &
  Record<Fuel, { digs: string[] }> & {
    rounds: number;
    metals: Record<Metal, string>;
    gold: { purchase_at: number; purchase: ElementName[] };
    space_pearls: { multiply: ElementName[] };
    nebulite: { at_least: number; gems: ElementName[] };
    uranium: { circles: number; unused: number };
    dig_sheets: DigSheet[];
    roll_sheets: RollSheet[];
  };

/** The number in each of a track's circles; a fuel's have none. */
export function circlesOf(edition: Edition, element: ElementName): (number | null)[] {
  if (element === "uranium") return Array(edition.uranium.circles).fill(null);
  if (element === "lithium" || element === "explodium")
    return edition[element].digs.map(() => null);
  return edition[METALS.includes(element as Metal) ? "metals" : (element as Scored)].points;
}

/** The elements in the order of their tracks, by the letters that stand for them in a map. */
export type Codes = Record<string, ElementName>;

export function codesOf(terms: Json): Codes {
  return terms.elements as Codes;
}

/** The squares of each pattern that a drawing offers. */
export function readDrawing(drawing: string): Square[][] {
  const rows = drawing
    .trim()
    .split(/[\n/]/)
    .map((row) => row.split("|").map((strip) => strip.trim()));
  return (rows[0] ?? []).map((_, option) =>
    rows.flatMap((strips, row) =>
      [...(strips[option] ?? "")].flatMap((sign, column): Square[] =>
        sign === "#" ? [[row, column]] : [],
      ),
    ),
  );
}

export function writeDrawing(options: Square[][]): string {
  const reach = (squares: Square[], axis: 0 | 1) =>
    Math.max(0, ...squares.map((at) => at[axis])) + 1;
  const strip = (squares: Square[], row: number) =>
    Array.from({ length: reach(squares, 1) }, (_, column) =>
      squares.some(([r, c]) => r === row && c === column) ? "#" : ".",
    ).join("");
  if (options.length === 1 && options.flat().length === 0) return "";
  return Array.from({ length: reach(options.flat(), 0) }, (_, row) =>
    options.map((squares) => strip(squares, row)).join(" | "),
  ).join("/");
}

/** The groups of squares that are joined edge to edge, each moved to the top left. */
export function piecesOf(squares: Square[]): Shape[] {
  let groups: Square[][] = [];
  for (const [row, column] of squares) {
    const touches = (group: Square[]) =>
      group.some(([r, c]) => Math.abs(r - row) + Math.abs(c - column) === 1);
    const joined: Square[] = [...groups.filter(touches).flat(), [row, column]];
    groups = [...groups.filter((group) => !touches(group)), joined];
  }
  return groups.sort((a, b) => b.length - a.length).map(tidy);
}
