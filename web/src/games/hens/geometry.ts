/** Where things are in the farmyard's drawing. The garden's top left corner is at 0, 0. */

import type { Point } from "../../ui";
import { CELL, cellOf, centreOf, columnName } from "../squares";
import type { Components } from "./model";

/** The strips for the dice, at the left and below; the coop, above; and the right margin. */
export const EDGE = 78;
export const COOP = 122;
export const MARGIN = 16;

export function centre(square: string): Point {
  return centreOf(cellOf(square));
}

/** Where a hen waits in the coop. */
export function roost(seat: number, seats: number, { columns }: Components): Point {
  const gap = Math.min(CELL, ((columns - 1) * CELL) / seats);
  return { x: (columns * CELL) / 2 + (seat - (seats - 1) / 2) * gap, y: -62 };
}

/** The top of the ramp that leads down to a square. */
export function rampTop(square: string): Point {
  return { x: centre(square).x, y: -48 };
}

export interface Line {
  /** As in the notation: `row 3` or `col c`. */
  name: string;
  label: string;
  /** What a farmer die beside it shows. */
  number: number;
  slot: Point;
  band: { x: number; y: number; width: number; height: number };
}

export function linesOf({ rows, columns }: Components): Line[] {
  const across = Array.from({ length: rows }, (_, row) => ({
    name: `row ${row + 1}`,
    label: String(row + 1),
    number: row + 1,
    slot: { x: -EDGE / 2 - 3, y: (row + 0.5) * CELL },
    band: { x: 0, y: row * CELL, width: columns * CELL, height: CELL },
  }));
  const down = Array.from({ length: columns }, (_, column) => ({
    name: `col ${columnName(column)}`,
    label: columnName(column),
    number: column + 1,
    slot: { x: (column + 0.5) * CELL, y: rows * CELL + EDGE / 2 + 2 },
    band: { x: column * CELL, y: 0, width: CELL, height: rows * CELL },
  }));
  return [...across, ...down];
}

/** The points from one place to the next, by way of a ramp or a corner if the action names one. */
export function waypoints(from: Point, to: Point, text: string): Point[] {
  const ramp = from.y < 0 && to.y > 0 ? / ([a-z]1)\b/.exec(text)?.[1] : undefined;
  const start = ramp ? [from, rampTop(ramp), centre(ramp)] : [from];
  const last = start.at(-1) ?? from;
  const way = / (up|down|left|right)\b/.exec(text)?.[1];
  const bends = way && last.y > 0 && to.y > 0 && last.x !== to.x && last.y !== to.y;
  const corner = way === "up" || way === "down" ? { x: last.x, y: to.y } : { x: to.x, y: last.y };
  return [...start, ...(bends ? [corner] : []), to];
}

/** The gems of one square sit in a ring; with a hen there, in a row at her feet. */
export function gemSpot(index: number, count: number, underHen: boolean): Point & { size: number } {
  if (underHen) {
    return { x: (index - (count - 1) / 2) * Math.min(28, 84 / count), y: 34, size: 28 };
  }
  if (count === 1) return { x: 0, y: 0, size: 58 };
  const angle = (index / count - (count === 2 ? 0.375 : 0.25)) * 2 * Math.PI;
  const radius = count > 3 ? 29 : 24;
  const size = count > 3 ? 32 : count === 2 ? 48 : 43;
  return { x: Math.cos(angle) * radius, y: Math.sin(angle) * radius + (count === 3 ? 4 : 0), size };
}
