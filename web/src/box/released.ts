/**
 * What the first release kept in the browser, as items for the shelf.
 *
 * | Key, after `gemtable.`          | Its `value`, beside `format: 1`                   |
 * |---------------------------------|---------------------------------------------------|
 * | `editions`                      | for each game, a list of `{ name, data }`         |
 * | `edit.GAME`                     | the drafts that Undo leads back to, then the last |
 * | `pad.GAME`                      | likewise, each as `{ edition, tally }`            |
 * | `pad.GAME.turn`, `pad.GAME.game` | which turn or game of the pad was open           |
 */

import type { Json } from "../games/contract";
import type { Item, Kind } from "./shelf";

interface Form {
  key: string;
  items: Item[];
  undo?: { name: string; stored: Json };
}

/** From the content, so that reading a form twice makes one item, and two browsers' do not clash. */
function idOf(content: unknown): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(JSON.stringify(content))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16);
}

function item(kind: Kind, game: string, value: Json): Item {
  return { id: idOf([kind, game, value]), kind, game, at: 0, value };
}

function editions(key: string, byGame: Record<string, { data: Json }[]>): Form {
  const items = Object.entries(byGame).flatMap(([game, saved]) =>
    saved.map(({ data }) => item("edition", game, { edition: data })),
  );
  return { key, items };
}

function withHistory(key: string, kind: Kind, game: string, states: Json[], open: unknown): Form {
  const past = states.map((state) => (kind === "draft" ? { edition: state } : { ...state, open }));
  const last = item(kind, game, past.pop() ?? {});
  const stored = { format: 1, value: { id: last.id, past } };
  return { key, items: [last], undo: { name: `${kind}.${game}`, stored } };
}

export function releasedForms(stock: [key: string, stored: Json][]): Form[] {
  return stock.flatMap(([key, { format, value }]) => {
    if (format !== 1 || !value) return [];
    if (key === "gemtable.editions") return editions(key, value as Parameters<typeof editions>[1]);
    const [, page, game] = /^gemtable\.(edit|pad)\.(\w+)$/.exec(key) ?? [];
    if (!game || !Array.isArray(value) || value.length === 0) return [];
    const open = stock.find(([other]) => [`${key}.turn`, `${key}.game`].includes(other))?.[1].value;
    return withHistory(key, page === "edit" ? "draft" : "pad", game, value, open ?? 0);
  });
}
