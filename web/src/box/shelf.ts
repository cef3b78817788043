/**
 * The editions, drafts and score pads of this visitor. Each is written to the browser's storage at
 * once and sent to the server behind it, so that either can lose it. The later change stands.
 */

import { signal } from "@preact/signals";
import { get, post, reasonOf } from "../api/http";
import type { Json, Message } from "../games/contract";
import { releasedForms } from "./released";

export type Kind = "edition" | "draft" | "pad";

export interface Item<Value = Json> {
  id: string;
  kind: Kind;
  game: string;
  /** When it was last changed, in milliseconds; 0 if that is not known. */
  at: number;
  value: Value;
}

/** A deleted item has no value, and stays until the server has heard of it. */
type Entry = Item<Json | null>;

/** The version of a `value`. An item of any other is left alone. */
const FORMAT = 1;
const PREFIX = "gemtable.shelf.";
const UNDO_PREFIX = "gemtable.undo.";
const PROBE = "gemtable.probe";
const PAUSE = 400;
const RETRY = 5000;
/** Refusals that say nothing of the item: the line, a busy server or its database. */
const PASSING = /^(ui|table|server\.busy)\./;

const entries = signal(new Map<string, Entry>());
const unsent = new Set<string>();
const unwritten = new Set<string>();
let timer: ReturnType<typeof setTimeout> | undefined;
let sending = Promise.resolve();
let firstSync: Promise<void> | undefined;

/** Why something is kept by neither the browser nor the server, or why the server refuses it. */
export const shelfProblems = signal<Message[]>([]);

/** A file that was imported may have been edited. */
function isReadable({ kind, value }: Entry): boolean {
  const body = kind === "pad" ? (value?.tally as Json | undefined)?.players : value?.edition;
  return value?.format === FORMAT && body instanceof Object;
}

/** The items of one kind, the last changed first. */
export function itemsOf<Value>(kind: Kind, game: string): Item<Value>[] {
  const own = [...entries.value.values()].filter(
    (one) => one.kind === kind && one.game === game && isReadable(one),
  );
  return own.sort((a, b) => b.at - a.at) as Item<Value>[];
}

/** Keep a value under an id, or with null delete it. */
export function shelve(kind: Kind, game: string, id: string, value: object | null): void {
  const at = Math.max(Date.now(), ...[...entries.peek().values()].map((one) => one.at + 1));
  hold({ id, kind, game, at, value: value && { ...value, format: FORMAT } });
  unsent.add(id);
  sendIn(PAUSE);
}

/** Whether an item is kept somewhere, once the server has been tried if need be. */
export async function stowed(id: string): Promise<boolean> {
  if (unwritten.has(id)) await send();
  return isStowed(id);
}

/** Whether an item would outlast this page. A component that asks follows the answer. */
export function isStowed(id: string): boolean {
  void shelfProblems.value;
  return !(unwritten.has(id) && unsent.has(id));
}

/** Give the server what it lacks, and take what this browser lacks. */
export async function syncShelf(): Promise<void> {
  const { items } = await get<{ items: Entry[] }>("/api/shelf");
  const theirs = new Map(items.map((item) => [item.id, item.at]));
  for (const item of items) if (item.at > (entries.peek().get(item.id)?.at ?? -1)) hold(item);
  for (const { id, at } of entries.peek().values()) if (at > (theirs.get(id) ?? -1)) unsent.add(id);
  await send();
}

/** Syncs once in a visit, unless that fails. */
export function syncOnce(): Promise<void> {
  firstSync ??= syncShelf().catch(() => {
    firstSync = undefined;
  });
  return firstSync;
}

/** It waits for the server only if the browser has nothing to show, or may be behind. */
export async function openShelf(): Promise<void> {
  const synced = syncOnce();
  const hasRoom = write(PROBE, { room: "x".repeat(20_000) });
  write(PROBE, null);
  if (entries.peek().size === 0 || !hasRoom) await synced;
}

function hold(entry: Entry): void {
  const key = PREFIX + entry.id;
  const isWritten = write(key, entry) || (dropUndo() && write(key, entry));
  unwritten[isWritten ? "delete" : "add"](entry.id);
  entries.value = new Map(entries.peek()).set(entry.id, entry);
}

function sendIn(milliseconds: number): void {
  clearTimeout(timer);
  timer = setTimeout(send, milliseconds);
}

/** One at a time, so that an item which is refused holds up no other. Deletions make room first. */
function send(): Promise<void> {
  clearTimeout(timer);
  sending = sending.then(async () => {
    const due = [...unsent].flatMap((id) => entries.peek().get(id) ?? []);
    const problems = new Map<string, Message>();
    for (const entry of due.sort((a, b) => Number(b.value === null) - Number(a.value === null))) {
      const reason = await sendOne(entry).then(() => null, reasonOf);
      if (!reason) continue;
      if (PASSING.test(reason.key)) {
        sendIn(RETRY);
        break;
      }
      problems.set(reason.key, reason);
    }
    const isAtRisk = due.some(({ id }) => unsent.has(id) && unwritten.has(id));
    shelfProblems.value = [
      ...(isAtRisk ? [{ key: "paper.shelf.unsaved" }] : []),
      ...problems.values(),
    ];
  });
  return sending;
}

async function sendOne(entry: Entry): Promise<void> {
  await post("/api/shelf", { items: [entry] });
  if (entries.peek().get(entry.id) !== entry) return;
  unsent.delete(entry.id);
  if (entry.value === null) write(PREFIX + entry.id, null);
}

/** Whether it worked: storage may be full or forbidden. */
function write(key: string, value: object | null): boolean {
  try {
    if (value) localStorage.setItem(key, JSON.stringify(value));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/** Everything in the browser's storage that is JSON, by key. */
function readAll(): [key: string, value: Json][] {
  try {
    return Object.keys(localStorage).flatMap((key) => {
      const value = parsed(localStorage.getItem(key));
      return value ? [[key, value]] : [];
    });
  } catch {
    return [];
  }
}

function parsed(text: string | null): Json | null {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** What can be undone gives way to what was made. */
function dropUndo(): boolean {
  return readAll().filter(([key]) => key.startsWith(UNDO_PREFIX) && write(key, null)).length > 0;
}

function notice(key: string | null, value: Json | null): void {
  if (!key?.startsWith(PREFIX) || typeof value?.id !== "string") return;
  entries.value = new Map(entries.peek()).set(value.id, value as unknown as Entry);
}

const stock = readAll();
for (const [key, value] of stock) notice(key, value);
for (const { key, items, undo } of releasedForms(stock)) {
  const fresh = items.filter(({ id }) => !entries.peek().has(id));
  for (const item of fresh) hold({ ...item, value: { ...item.value, format: FORMAT } });
  if (fresh.some(({ id }) => unwritten.has(id))) continue;
  write(key, null);
  if (undo) write(UNDO_PREFIX + undo.name, undo.stored);
}
globalThis.addEventListener?.("storage", (event) => notice(event.key, parsed(event.newValue)));
globalThis.addEventListener?.("pagehide", () => void send());
