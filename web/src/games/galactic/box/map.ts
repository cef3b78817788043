/** A dig sheet as squares that can be painted. */

import type { Resize } from "../../../box/controls";
import type { Cell } from "../../../ui";
import type { DigSheet } from "./edition";

export const [SPACE, ROCK, BOULDER, OPENING] = ["--", "..", "()", "open"];
const MOST_BONUSES = 3;

/** The way out of a square on an open edge, as down and right, by its sign. */
export const ARROWS: Record<string, [number, number]> = {
  "^": [-1, 0],
  ">": [0, 1],
  v: [1, 0],
  "<": [0, -1],
};

export interface Tile {
  code: string;
  arrow: string;
  bonus: string[];
}

const words = (text = ""): string[] => text.match(/\S+/g) ?? [];
const tile = (code: string, bonus?: string): Tile => ({ code, arrow: "", bonus: words(bonus) });

/** The map, with the rows' bonuses as a last column and the columns' as a last row. */
export function readTiles(sheet: DigSheet): Tile[][] {
  const boulders = [...sheet.boulders];
  const read = (word: string) =>
    word === BOULDER
      ? tile(word, boulders.shift())
      : { ...tile(word.slice(0, 2)), arrow: word.slice(2) };
  const lines = sheet.map.trim().split("\n");
  return [
    ...lines.map((line, row) => [...words(line).map(read), tile(SPACE, sheet.rows[row])]),
    [...sheet.columns.map((bonus) => tile(SPACE, bonus)), tile(SPACE)],
  ];
}

export function writeTiles(tiles: Tile[][]): Omit<DigSheet, "name"> {
  const text = (one: Tile | undefined) => one?.bonus.join(" ") ?? "";
  const map = tiles.slice(0, -1).map((row) => row.slice(0, -1));
  const word = (one: Tile, row: number, column: number) =>
    (one.code + (waysOut(tiles, { row, column }).includes(one.arrow) ? one.arrow : "")).padEnd(3);
  return {
    map: map
      .map(
        (line, r) =>
          `${line
            .map((one, c) => word(one, r, c))
            .join(" ")
            .trim()}\n`,
      )
      .join(""),
    rows: tiles.slice(0, -1).map((row) => text(row.at(-1))),
    columns: (tiles.at(-1) ?? []).slice(0, -1).map(text),
    boulders: map
      .flat()
      .filter(({ code }) => code === BOULDER)
      .map(text),
  };
}

export function isMargin(tiles: Tile[][], { row, column }: Cell): boolean {
  return row === tiles.length - 1 || column === (tiles[0]?.length ?? 0) - 1;
}

/** The signs of the sides on which a square of rock meets space. */
function waysOut(tiles: Tile[][], { row, column }: Cell): string[] {
  const codeAt = (down: number, right: number) =>
    tiles[row + down]?.[column + right]?.code ?? SPACE;
  if ([SPACE, BOULDER].includes(codeAt(0, 0))) return [];
  return Object.entries(ARROWS).flatMap(([sign, way]) => (codeAt(...way) === SPACE ? sign : []));
}

/** Use a brush on a square. A stroke leaves bonuses alone, which take one tap for each element. */
export function paint(tiles: Tile[][], cell: Cell, brush: string, isStroke: boolean): void {
  const own = tiles[cell.row]?.[cell.column];
  if (!own) return;
  const isElement = ![SPACE, ROCK, BOULDER, OPENING].includes(brush);
  if (brush === OPENING) {
    const ways = waysOut(tiles, cell);
    own.arrow = ways[isStroke ? 0 : ways.indexOf(own.arrow) + 1] ?? "";
  } else if (isMargin(tiles, cell) || (own.code === BOULDER && isElement)) {
    if (isStroke) return;
    own.bonus = isElement ? [...own.bonus, brush].slice(-MOST_BONUSES) : [];
  } else {
    Object.assign(own, { code: brush, bonus: [] });
  }
}

/** The map and the two margins are each cut or filled by themselves. */
export function resize(
  tiles: Tile[][],
  columns: number,
  rows: number,
  fit: Resize<Tile>,
  name: string,
): Tile[][] {
  const [space, lines] = [tile(SPACE), tiles.slice(0, -1)];
  const map = fit(
    `${name} map`,
    lines.map((row) => row.slice(0, -1)),
    columns,
    rows,
    space,
  );
  const beside = fit(
    `${name} rows`,
    lines.map((row) => row.slice(-1)),
    1,
    rows,
    space,
  );
  const [under = []] = fit(
    `${name} columns`,
    [tiles.at(-1)?.slice(0, -1) ?? []],
    columns,
    1,
    space,
  );
  return [...map.map((line, row) => [...line, ...(beside[row] ?? [])]), [...under, space]];
}

/** Plain rock, open at one corner. */
export function blankSheet(name: string): DigSheet {
  const side = 12;
  const map = `${Array(side).fill(ROCK).join(" ")}\n`.repeat(side).replace(ROCK, `${ROCK}^`);
  return { name, map, rows: Array(side).fill(""), columns: Array(side).fill(""), boulders: [] };
}
