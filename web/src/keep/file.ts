/** The one file that holds all of a person's games, editions and pads. */

import { get, post, Refusal, reasonOf } from "../api/http";
import type { TableList, TableSummary } from "../api/schema";
import { syncShelf } from "../box/shelf";
import type { Message } from "../i18n";

const KIND = "gemtable backup";
const FORMAT = 1;
const LARGEST_MEGABYTES = 200;
/** In milliseconds: how long a server that is given too many tables at once is left alone. */
const BREATHER = 2000;

interface Contents {
  kind: typeof KIND;
  format: number;
  tables: unknown[];
  shelf: unknown[];
}

export interface Outcome {
  counts: Partial<Record<"saved" | "added" | "continued" | "known" | "items", number>>;
  /** Why things were left out. The rest is done all the same. */
  problems: Message[];
}

/** Told the share of the games that is done. */
type Progress = (done: number) => void;

async function allTables(): Promise<TableSummary[]> {
  let page = await get<TableList>("/api/tables");
  const tables = [...page.tables];
  while (page.before !== null) {
    page = await get<TableList>(`/api/tables?before=${page.before}`);
    tables.push(...page.tables);
  }
  return tables.sort((a, b) => a.created - b.created);
}

/** Runs each step. One that is refused is noted under `key`, but a cut line ends the whole. */
async function each<Item>(
  items: Item[],
  key: string,
  progress: Progress,
  step: (item: Item) => Promise<void>,
): Promise<Message[]> {
  const problems: Message[] = [];
  for (let at = 0; at < items.length; at++) {
    progress(at / items.length);
    try {
      await step(items[at] as Item);
    } catch (error) {
      const cause = reasonOf(error);
      if (/^(ui\.error|table\.(not_saved|database))/.test(cause.key)) throw error;
      if (cause.key.includes(".busy.")) {
        await new Promise((rested) => setTimeout(rested, BREATHER));
        at -= 1;
      } else {
        problems.push({ key, values: { number: at + 1, cause } });
      }
    }
  }
  return problems;
}

export async function gather(progress: Progress): Promise<Outcome & { file: Blob }> {
  await syncShelf();
  const { items } = await get<{ items: unknown[] }>("/api/shelf");
  const contents: Contents = { kind: KIND, format: FORMAT, tables: [], shelf: items };
  const problems = await each(await allTables(), "ui.keep.left_out", progress, async ({ id }) => {
    contents.tables.push(await get(`/api/keep/tables/${id}`));
  });
  const file = new Blob([JSON.stringify(contents)], { type: "application/json" });
  return { file, problems, counts: { saved: contents.tables.length } };
}

async function read(file: File): Promise<Contents> {
  const values = { file: file.name };
  if (file.size > LARGEST_MEGABYTES * 2 ** 20) {
    throw new Refusal({ key: "ui.keep.large", values: { ...values, limit: LARGEST_MEGABYTES } });
  }
  const text = await file.text();
  let found: Partial<Contents & { events: unknown }> | null;
  try {
    found = JSON.parse(text);
  } catch {
    throw new Refusal({ key: text.includes(KIND) ? "ui.keep.cut" : "ui.keep.other", values });
  }
  if (found?.events) throw new Refusal({ key: "ui.keep.record", values });
  if (found?.kind === KIND && Number(found.format) > FORMAT) {
    throw new Refusal({ key: "ui.keep.newer", values });
  }
  if (found?.kind !== KIND || !Array.isArray(found.tables) || !Array.isArray(found.shelf)) {
    throw new Refusal({ key: "ui.keep.other", values });
  }
  return found as Contents;
}

export async function takeIn(file: File, progress: Progress): Promise<Outcome> {
  const { tables, shelf } = await read(file);
  const counts = { added: 0, continued: 0, known: 0, items: 0 };
  const problems = await each(tables, "ui.keep.left_out", progress, async (table) => {
    const { outcome } = await post<{ outcome: keyof typeof counts }>("/api/keep/tables", table);
    counts[outcome] += 1;
  });
  await syncShelf();
  const refused = await each(shelf, "ui.keep.item_left_out", progress, async (item) => {
    counts.items += (await post<{ added: number }>("/api/keep/shelf", { items: [item] })).added;
  });
  await syncShelf();
  return { counts, problems: [...problems, ...refused] };
}
