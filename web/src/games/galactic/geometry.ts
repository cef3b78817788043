/** Squares and pieces: their names, turning and flipping, and their outlines as SVG paths. */

import { CELL, cellOf, centreOf, squareOf } from "../squares";
import type { Shape, Square } from "./model";

export function squareName([row, column]: Square): string {
  return squareOf({ row, column });
}

export function readSquare(name: string): Square {
  const { row, column } = cellOf(name);
  return [row, column];
}

export function centre([row, column]: Square) {
  return centreOf({ row, column });
}

/** The shape in reading order, pushed up and left as far as it goes. */
export function tidy(squares: Shape): Shape {
  const top = Math.min(...squares.map(([row]) => row));
  const left = Math.min(...squares.map(([, column]) => column));
  return moved(squares, -top, -left).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

export function moved(squares: Shape, down: number, right: number): Square[] {
  return squares.map(([row, column]) => [row + down, column + right]);
}

/** The rows and columns that a tidy shape spans. */
export function span(shape: Shape): Square {
  return [Math.max(...shape.map(([r]) => r)) + 1, Math.max(...shape.map(([, c]) => c)) + 1];
}

/** A quarter turn clockwise. */
export function turned(shape: Shape): Shape {
  return tidy(shape.map(([row, column]) => [column, -row]));
}

export function flipped(shape: Shape): Shape {
  return tidy(shape.map(([row, column]) => [row, -column]));
}

/** The same text for a piece however it is turned, flipped or moved. */
export function family(squares: Shape): string {
  const forms: string[] = [];
  for (let shape = tidy(squares); forms.length < 8; shape = turned(shape)) {
    forms.push(String(shape), String(flipped(shape)));
  }
  return forms.sort()[0] ?? "";
}

export function distance(a: Square, b: Square): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}

export function middle(squares: Shape): Square {
  const mean = (axis: 0 | 1) => squares.reduce((sum, s) => sum + s[axis], 0) / squares.length;
  return [mean(0), mean(1)];
}

/** The square by which a piece is held: the one nearest its middle. */
export function grip(squares: Shape): Square {
  const mid = middle(squares);
  return squares.reduce((best, s) => (distance(s, mid) < distance(best, mid) - 1e-9 ? s : best));
}

/** A tidy shape held at a square, and pushed back inside a sheet that it would stick out of. */
export function heldAt(shape: Shape, at: Square, [rows, columns]: Square): Square[] {
  const [hand, size] = [grip(shape), span(shape)];
  const top = Math.max(0, Math.min(at[0] - hand[0], rows - size[0]));
  const left = Math.max(0, Math.min(at[1] - hand[1], columns - size[1]));
  return moved(shape, top, left);
}

function holder(squares: Shape): (row: number, column: number) => boolean {
  const held = new Set(squares.map(String));
  return (row, column) => held.has(`${row},${column}`);
}

/** The squares as one area, `gap` short of their outer sides. Stroke it to round its corners. */
export function area(squares: Shape, gap = 0): string {
  const has = holder(squares);
  const side = CELL - 2 * gap;
  const box = (x: number, y: number, w: number, h: number) => `M${x} ${y}h${w}v${h}h${-w}z`;
  return squares
    .map(([row, column]) => {
      const [x, y] = [column * CELL + gap, row * CELL + gap];
      const [right, below] = [has(row, column + 1), has(row + 1, column)];
      if (right && below && has(row + 1, column + 1)) return box(x, y, CELL, CELL);
      return box(x, y, right ? CELL : side, side) + (below ? box(x, y + side, side, 2 * gap) : "");
    })
    .join("");
}

/** The outer sides of the squares. */
export function border(squares: Shape): string {
  const has = holder(squares);
  return squares
    .flatMap(([row, column]) => {
      const [x, y] = [column * CELL, row * CELL];
      return [
        has(row - 1, column) ? "" : `M${x} ${y}h${CELL}`,
        has(row + 1, column) ? "" : `M${x} ${y + CELL}h${CELL}`,
        has(row, column - 1) ? "" : `M${x} ${y}v${CELL}`,
        has(row, column + 1) ? "" : `M${x + CELL} ${y}v${CELL}`,
      ];
    })
    .join("");
}
