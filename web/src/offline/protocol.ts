/** What the page and its workers say to each other. */

/** The engine's files, as `building/app.py` packs them, but unzipped. */
export interface Files {
  /** The address of the folder that has Pyodide's scripts. */
  folder: string;
  wasm: Blob;
  stdlib: Blob;
  bundle: Blob;
}

/** Python's memory once its imports are done: for the table's worker, and for a helper. */
export interface Images<Form = Blob> {
  table: Form;
  helper: Form;
}

/** The first message that a worker gets. It holds the lock `life` for as long as it lives. */
export type Role = { files: Files; life: string } & (
  | { role: "baker" }
  | { role: "helper"; image: Blob; port: MessagePort }
  | { role: "table"; image: Blob; base: string; process: number }
);

export type Header = [name: string, value: string];

/** Requests and sockets are numbered by the page, and helpers by the table. */
export type ToTable =
  | { kind: "request"; id: number; method: string; path: string; headers: Header[]; body: Bytes }
  | { kind: "connect"; id: number; path: string; headers: Header[] }
  | { kind: "text"; id: number; text: string }
  | { kind: "end"; id: number }
  | { kind: "lost"; helper: number };

export type Reply =
  | { kind: "head"; id: number; status: number; headers: Header[] }
  | { kind: "body"; id: number; body: Bytes }
  | { kind: "text"; id: number; text: string }
  | { kind: "end"; id: number };

export type Keeping = "kept" | "full" | "refused";

export type FromWorker =
  | Reply
  | { kind: "alive" }
  | { kind: "failed"; why: string }
  | { kind: "baked"; images: Images<Bytes> }
  | { kind: "ready" }
  | { kind: "storage"; state: Keeping }
  | { kind: "hire"; helper: number; port: MessagePort }
  | { kind: "dismiss"; helper: number };

export type Bytes = Uint8Array<ArrayBuffer>;

/** Copies of the app in different folders of one site keep out of each other's way. */
export function nameFor(thing: string, base: string): string {
  return `gemtable ${new URL(base).pathname} ${thing}`;
}

/** Takes a lock, and gives what lets it go. Plain HTTP has no locks. */
export function lock(name: string): Promise<() => void> {
  if (!navigator.locks) return Promise.resolve(() => undefined);
  return new Promise((held) => {
    navigator.locks
      .request(name, () => new Promise<void>((release) => held(release)))
      // A browser that refuses storage refuses locks too, and there is then nothing to guard.
      .catch(() => held(() => undefined));
  });
}
