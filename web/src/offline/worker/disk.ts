/**
 * SQLite's file, kept in IndexedDB. SQLite works on a copy in memory, and the blocks that a
 * transaction changed are stored together or not at all. Tabs take turns by a lock, and each first
 * fetches the blocks that are newer than its copy.
 */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { PyodideAPI } from "pyodide";
import { dropImages } from "../images";
import { type Bytes, type Keeping, lock, nameFor } from "../protocol";

const BLOCK = 4096;

interface Head {
  /** Counts the saves. */
  generation: number;
  size: number;
}

interface Stored extends DBSchema {
  head: { key: 0; value: Head };
  blocks: {
    key: number;
    value: { number: number; generation: number; bytes: Bytes };
    indexes: { generation: number };
  };
}

type FileSystem = PyodideAPI["FS"];
type Write = (stream: unknown, from: Bytes, offset: number, size: number, at: number) => number;

/** `lost` is called if the browser clears the site's data. */
export async function openDisk(base: string, lost: () => void) {
  try {
    return await openDB<Stored>(nameFor("database", base), 1, {
      upgrade(db) {
        db.createObjectStore("head");
        const blocks = db.createObjectStore("blocks", { keyPath: "number" });
        blocks.createIndex("generation", "generation");
      },
      blocking: lost,
      terminated: lost,
    });
  } catch {
    return null;
  }
}

export class Disk {
  readonly path = "/gemtable.db";
  private generation = 0;
  private readonly changed = new Set<number>();
  private readonly file: ReturnType<FileSystem["open"]>;
  private unlock: (() => void) | null = null;

  /** Without `db` the file lasts as long as the page. */
  constructor(
    private readonly system: FileSystem,
    private readonly db: IDBPDatabase<Stored> | null,
    private readonly base: string,
    private readonly report: (state: Keeping) => void,
  ) {
    this.file = system.open(this.path, "w+");
    // Only streams that are opened from now on, which are SQLite's, are watched.
    const node = system.lookupPath(this.path, {}).node as unknown as {
      stream_ops: { write: Write };
    };
    const plain = node.stream_ops;
    const write: Write = (stream, from, offset, size, at) => {
      for (let n = Math.floor(at / BLOCK); n * BLOCK < at + size; n++) this.changed.add(n);
      return plain.write(stream, from, offset, size, at);
    };
    node.stream_ops = { ...plain, write };
    report(db ? "kept" : "refused");
  }

  /** Keep the other tabs out until `release`, and bring the file up to date. */
  async hold(): Promise<void> {
    if (!this.db || (this.unlock && this.generation)) return;
    this.unlock ??= await lock(nameFor("database", this.base));
    const reading = this.db.transaction(["head", "blocks"]);
    const newer = IDBKeyRange.lowerBound(this.generation, true);
    const [head, blocks] = await Promise.all([
      reading.objectStore("head").get(0),
      reading.objectStore("blocks").index("generation").getAll(newer),
      reading.done,
    ]).catch(raise);
    if (head?.generation === this.generation) return;
    this.system.truncate(this.path, head?.size ?? 0);
    for (const { number, bytes } of blocks) {
      this.system.write(this.file, bytes, 0, bytes.length, number * BLOCK);
    }
    this.generation = head?.generation ?? 0;
  }

  release(): void {
    this.unlock?.();
    this.unlock = null;
  }

  /** Resolves once the changes are on disk. If it rejects, the next `hold` undoes them. */
  async save(): Promise<void> {
    if (!this.db || this.changed.size === 0) return;
    const db = this.db;
    try {
      await this.store(db).catch(async (error) => {
        if (!isFull(error)) throw error;
        await dropImages(this.base);
        await this.store(db);
      });
      this.generation += 1;
      this.report("kept");
    } catch (error) {
      this.generation = 0;
      if (isFull(error)) this.report("full");
      raise(error);
    } finally {
      this.changed.clear();
    }
  }

  private async store(db: IDBPDatabase<Stored>): Promise<void> {
    const writing = db.transaction(["head", "blocks"], "readwrite", { durability: "strict" });
    const [heads, blocks] = [writing.objectStore("head"), writing.objectStore("blocks")];
    const [generation, size] = [this.generation + 1, this.system.stat(this.path).size];
    const steps: Promise<unknown>[] = [
      // Where there are no locks, another tab may have come between.
      heads.get(0).then((head) => (head?.generation ?? 0) === this.generation || writing.abort()),
      heads.put({ generation, size }, 0),
    ];
    for (const number of this.changed) {
      const bytes = new Uint8Array(BLOCK);
      this.system.read(this.file, bytes, 0, BLOCK, number * BLOCK);
      steps.push(blocks.put({ number, generation, bytes }));
    }
    steps.push(blocks.delete(IDBKeyRange.lowerBound(Math.ceil(size / BLOCK))));
    await Promise.all([writing.done, ...steps]);
  }
}

function isFull(error: unknown): boolean {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

/** Pyodide takes a subclass of `DOMException` for no error, and Python would wait for ever. */
function raise(cause: unknown): never {
  const { name, message } = cause as Error;
  throw Object.assign(new Error(message), { name });
}
