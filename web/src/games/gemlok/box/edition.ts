/** An edition's data, and its drawings as values. */

import type { Offset } from "../model";

export interface Edition {
  pawns: number;
  rounds: number;
  bump: number;
  board: string;
  points: Record<string, number>;
  dice: { gemloks: number; patterns: string[] }[];
}

const COMPASS: Record<string, Offset> = {
  N: [0, 1],
  NE: [1, 1],
  E: [1, 0],
  SE: [1, -1],
  S: [0, -1],
  SW: [-1, -1],
  W: [-1, 0],
  NW: [-1, 1],
};

/** The squares that a pattern visits, each as (to the right, forward) from its start. */
export function pathOf(pattern: string): Offset[] {
  let [x, y] = [0, 0];
  return (pattern.match(/\S+/g) ?? []).map((word) => {
    const [right, forward] = COMPASS[word] ?? [0, 0];
    [x, y] = [x + right, y + forward];
    return [x, y];
  });
}

/** The compass point from one square to another; none unless they touch. */
export function stepBetween([x, y]: Offset, [toX, toY]: Offset): string | undefined {
  return Object.entries(COMPASS).find(
    ([, step]) => x + step[0] === toX && y + step[1] === toY,
  )?.[0];
}

/** Gem numbers, top row first, with 0 for a blank square. */
export function readBoard(board: string): number[][] {
  const rows = board.trim().split("\n");
  return rows.map((row) => row.split(" ").map((mark) => Number(mark) || 0));
}

export function writeBoard(rows: number[][]): string {
  return rows.map((row) => `${row.map((gem) => gem || ".").join(" ")}\n`).join("");
}
