/** Where squares lie in the drawing. Row 1 is at the bottom. */

import type { Cell, Point } from "../../ui";
import { CELL, cellOf as cellFromTop, centreOf, squareOf } from "../squares";
import type { Components, Move, Offset, Square } from "./model";

type Size = Pick<Components, "columns" | "rows">;

export function squareAt({ rows }: Size, { column, row }: Cell): Square {
  return squareOf({ column, row: rows - 1 - row });
}

export function cellOf({ rows }: Size, square: Square): Cell {
  const { column, row } = cellFromTop(square);
  return { column, row: rows - 1 - row };
}

export function centre(size: Size, square: Square): Point {
  return centreOf(cellOf(size, square));
}

export function squareUnder(size: Size, { x, y }: Point): Square | null {
  const cell = { column: Math.floor(x / CELL), row: Math.floor(y / CELL) };
  const inside = x >= 0 && y >= 0 && cell.column < size.columns && cell.row < size.rows;
  return inside ? squareAt(size, cell) : null;
}

/** The one of those squares whose centre is nearest, if it is within `reach` squares. */
export function nearest(size: Size, squares: Square[], point: Point, reach: number): Square | null {
  const distance = (square: Square) => {
    const { x, y } = centre(size, square);
    return Math.hypot(x - point.x, y - point.y);
  };
  const close = squares.filter((square) => distance(square) <= reach * CELL);
  return close.sort((a, b) => distance(a) - distance(b))[0] ?? null;
}

export function gemOn(components: Components, square: Square): number {
  const { column, row } = cellOf(components, square);
  return components.gems[(components.rows - 1 - row) * components.columns + column] ?? 0;
}

export function pointsOn(components: Components, square: Square): number {
  return components.points[gemOn(components, square)] ?? 0;
}

function orientations(path: Offset[]): Offset[][] {
  const turn = (steps: Offset[]) => steps.map(([x, y]): Offset => [y, -x]);
  const mirrored = path.map(([x, y]): Offset => [-x, y]);
  return [path, mirrored].flatMap((a) => [a, turn(a), turn(turn(a)), turn(turn(turn(a)))]);
}

/** The centres that a move passes through: a face's pattern, turned to fit, or else a beeline. */
export function route(components: Components, move: Move, face?: number | null): Point[] {
  const [start, end] = [centre(components, move.from), centre(components, move.to)];
  const faces = components.dice[move.die] ?? [];
  const shown = faces[face ?? -1];
  const fitting = [...(shown ? [shown] : []), ...faces]
    .flatMap(({ path }) => orientations(path))
    .map((path) => path.map(([x, y]) => ({ x: start.x + x * CELL, y: start.y - y * CELL })))
    .find((points) => points.at(-1)?.x === end.x && points.at(-1)?.y === end.y);
  return [start, ...(fitting ?? [end])];
}

/** An SVG path along the points with an arrowhead, which stops `gap` short of the last one. */
export function arrow(points: Point[], gap: number, head: number): string {
  const [before, last] = points.slice(-2);
  if (!before || !last) return "";
  const angle = Math.atan2(last.y - before.y, last.x - before.x);
  const back = (from: Point, length: number, turn: number) => ({
    x: from.x - length * Math.cos(angle + turn),
    y: from.y - length * Math.sin(angle + turn),
  });
  const tip = back(last, gap, 0);
  const line = (along: Point[]) =>
    `M${along.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
  const wings = [back(tip, head, 0.65), tip, back(tip, head, -0.65)];
  return line([...points.slice(0, -1), tip]) + line(wings);
}
