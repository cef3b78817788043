/** The page's side of the engine: it fetches the files, and starts and looks after the workers. */

import { signal } from "@preact/signals";
import { randomId } from "../api/http";
import { dropImages, keepImages, keptImages } from "./images";
import {
  type Bytes,
  type Files,
  type FromWorker,
  type Images,
  type Keeping,
  lock,
  nameFor,
  type Reply,
  type Role,
  type ToTable,
} from "./protocol";

export const BASE = new URL(".", document.baseURI).href;

/** An image fits only the files and the scripts that made it, and both are named by their content. */
const VERSION = `${ENGINE.folder} ${import.meta.url}`;

export type Stage = "fetching" | "preparing" | "starting" | "ready" | "failed";

export const stage = signal<Stage>("fetching");
/** The share of the engine's bytes that has arrived. */
export const fetched = signal(0);
export const keeping = signal<Keeping>("kept");

export interface Customer {
  heard(reply: Reply): void;
  /** The table's worker died, with whatever it had been asked. Another is on its way. */
  lost(): void;
}

type Job = Role extends infer Each ? (Each extends Role ? Omit<Each, "life"> : never) : never;

/** Starts a worker, and gives what ends it. `died` is called once if it ends in any other way. */
function hire(job: Job, heard: (message: FromWorker) => void, died: (why: string) => void) {
  const worker = new Worker(new URL("./worker/main.ts", import.meta.url), { type: "module" });
  const life = randomId();
  let isOver = false;

  function end(why?: string): void {
    worker.terminate();
    if (!isOver && why !== undefined) died(why);
    isOver = true;
  }

  worker.onerror = (event) => end(event.message ?? "the worker's script did not load");
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (data.kind === "failed") end(data.why);
    // A killed worker says nothing, but its lock comes free.
    else if (data.kind === "alive") navigator.locks?.request(life, () => end("killed")).catch(noop);
    else heard(data);
  };
  worker.postMessage({ ...job, life }, "port" in job ? [job.port] : []);
  return { worker, end: () => end() };
}

function noop(): void {}

async function fetchFiles(): Promise<Files> {
  const folder = `${BASE}${ENGINE.folder}/`;

  async function get(name: string): Promise<Blob> {
    const response = await fetch(folder + name, { priority: "low" });
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    const counter = new TransformStream<Bytes, BufferSource>({
      transform(chunk, output) {
        fetched.value += chunk.length / ENGINE.bytes;
        output.enqueue(chunk);
      },
    });
    const unzipped = response.body
      ?.pipeThrough(counter)
      .pipeThrough(new DecompressionStream("gzip"));
    return new Response(unzipped).blob();
  }

  fetched.value = 0;
  const [wasm, stdlib, bundle] = await Promise.all([
    get("wasm.bin"),
    get("stdlib.bin"),
    get("bundle.bin"),
  ]);
  return { folder, wasm, stdlib, bundle };
}

function bake(files: Files): Promise<Images> {
  stage.value = "preparing";
  return new Promise((resolve, reject) => {
    const baker = hire(
      { role: "baker", files },
      (message) => {
        if (message.kind !== "baked") return;
        baker.end();
        const { table, helper } = message.images;
        resolve({ table: new Blob([table]), helper: new Blob([helper]) });
      },
      reject,
    );
  });
}

export class Engine {
  private table: Worker | null = null;
  private waiting: ToTable[] = [];
  private process = 0;
  private awake: Promise<() => void> | null = null;

  constructor(private readonly customer: Customer) {
    addEventListener("visibilitychange", () => this.showPresence());
  }

  /** Messages wait until the table is ready. */
  post(message: ToTable): void {
    if (this.table) this.table.postMessage(message);
    else this.waiting.push(message);
  }

  /** Never rejects: `stage` says how it went. */
  async start(): Promise<void> {
    try {
      const kept = await keptImages(BASE, VERSION);
      try {
        if (kept) return await this.open(kept.files, kept.images);
      } catch (error) {
        console.warn("the kept images did not start:", error);
        await dropImages(BASE);
      }
      stage.value = "fetching";
      const files = await fetchFiles();
      const images = await bake(files);
      await Promise.all([this.open(files, images), keepImages(BASE, VERSION, { files, images })]);
    } catch (error) {
      console.error(error);
      stage.value = "failed";
    }
  }

  private open(files: Files, images: Images): Promise<void> {
    stage.value = "starting";
    this.process = 1 + Math.floor(Math.random() * (2 ** 31 - 1));
    this.showPresence();
    const helpers = new Map<number, () => void>();

    return new Promise((resolve, reject) => {
      const heard = (message: FromWorker) => {
        if ("id" in message) {
          this.customer.heard(message);
        } else if (message.kind === "ready") {
          this.table = worker;
          for (const early of this.waiting.splice(0)) this.post(early);
          stage.value = "ready";
          resolve();
        } else if (message.kind === "storage") {
          keeping.value = message.state;
        } else if (message.kind === "hire") {
          const { helper, port } = message;
          const job: Job = { role: "helper", files, image: images.helper, port };
          helpers.set(
            helper,
            hire(job, noop, () => worker.postMessage({ kind: "lost", helper })).end,
          );
        } else if (message.kind === "dismiss") {
          helpers.get(message.helper)?.();
          helpers.delete(message.helper);
        }
      };
      const died = (why: string) => {
        for (const end of helpers.values()) end();
        if (this.table !== worker) return reject(new Error(why));
        console.warn("the table's worker ended:", why);
        this.table = null;
        this.customer.lost();
        this.open(files, images).catch(() => this.start());
      };
      const { process } = this;
      const { worker } = hire(
        { role: "table", files, image: images.table, base: BASE, process },
        heard,
        died,
      );
    });
  }

  /** A hidden tab may be frozen at any moment, so the others take over its bots and clocks. */
  private showPresence(): void {
    void this.awake?.then((release) => release());
    this.awake = document.hidden ? null : lock(nameFor(`awake ${this.process}`, BASE));
  }
}
