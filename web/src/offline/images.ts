/** The images that this device has made, and their files, so that later visits unzip and import nothing. */

import { openDB } from "idb";
import { type Files, type Images, nameFor } from "./protocol";

const STORE = "images";

interface Kept {
  files: Files;
  images: Images;
}

/** They only save time, so a failure to keep them is none. */
async function attempt<Result>(base: string, work: (db: Database) => Promise<Result>) {
  try {
    const db = await open(base);
    return await work(db).finally(() => db.close());
  } catch {
    return undefined;
  }
}

type Database = Awaited<ReturnType<typeof open>>;

function open(base: string) {
  return openDB(nameFor(STORE, base), 1, { upgrade: (db) => db.createObjectStore(STORE) });
}

export function keptImages(base: string, version: string): Promise<Kept | undefined> {
  return attempt(base, (db) => db.get(STORE, version));
}

export async function keepImages(base: string, version: string, kept: Kept): Promise<void> {
  await dropImages(base);
  await attempt(base, (db) => db.put(STORE, kept, version));
}

export async function dropImages(base: string): Promise<void> {
  await attempt(base, (db) => db.clear(STORE));
}
