/** Squares named like "c3" on a board whose first row is drawn at the top. */

import type { Cell, Point } from "../ui";

/** A square's side in a board's drawing. */
export const CELL = 100;

const A = "a".charCodeAt(0);

export function columnName(column: number): string {
  return String.fromCharCode(A + column);
}

export function squareOf({ column, row }: Cell): string {
  return `${columnName(column)}${row + 1}`;
}

export function cellOf(square: string): Cell {
  return { column: square.charCodeAt(0) - A, row: Number(square.slice(1)) - 1 };
}

export function centreOf({ column, row }: Cell): Point {
  return { x: (column + 0.5) * CELL, y: (row + 0.5) * CELL };
}
