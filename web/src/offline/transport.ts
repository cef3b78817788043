/** The transport whose other end is the table's worker. */

import type { Line, Listener, Transport } from "../api/transport";
import { type Customer, Engine } from "./engine";
import type { Header, Reply } from "./protocol";

/** A device has one visitor, and needs no secret to be it. */
const VISITOR: Header = ["authorization", "Bearer the-person-at-this-device"];
const EMPTY = [204, 304];

/** `hear` gets null if the worker dies. */
type Hear = (reply: Reply | null) => void;

export class WorkerTransport implements Transport, Customer {
  readonly engine = new Engine(this);
  private readonly open = new Map<number, Hear>();
  private count = 0;

  async fetch(path: string, init: RequestInit = {}): Promise<Response> {
    const request = new Request(location.origin, init);
    const body = new Uint8Array(await request.arrayBuffer());
    init.signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      let output: ReadableStreamDefaultController<Uint8Array>;
      const stream = new ReadableStream<Uint8Array>({
        start: (controller) => {
          output = controller;
        },
        cancel: () => this.end(id),
      });
      const fail = (why: unknown) => {
        if (!this.open.has(id)) return;
        this.end(id);
        output.error(why);
        reject(why);
      };
      const id = this.listen((reply) => {
        if (!reply) fail(new TypeError("the table's worker ended"));
        else if (reply.kind === "body") output.enqueue(reply.body);
        else if (reply.kind === "end") output.close();
        else if (reply.kind === "head") {
          resolve(new Response(EMPTY.includes(reply.status) ? null : stream, reply));
        }
      });
      init.signal?.addEventListener("abort", () => fail(init.signal?.reason));
      const headers = [...request.headers, VISITOR];
      this.engine.post({ kind: "request", id, method: request.method, path, headers, body });
    });
  }

  connect(path: string, listener: Listener, visitor = VISITOR): Line {
    const id = this.listen((reply) =>
      reply?.kind === "text" ? listener.heard(reply.text) : listener.cut(),
    );
    this.engine.post({ kind: "connect", id, path, headers: [visitor] });
    return {
      send: (text) => this.engine.post({ kind: "text", id, text }),
      close: () => this.end(id),
    };
  }

  heard(reply: Reply): void {
    const hear = this.open.get(reply.id);
    if (reply.kind === "end") this.open.delete(reply.id);
    hear?.(reply);
  }

  lost(): void {
    for (const [id, hear] of [...this.open]) {
      hear(null);
      this.open.delete(id);
    }
  }

  private listen(hear: Hear): number {
    this.count += 1;
    this.open.set(this.count, hear);
    return this.count;
  }

  private end(id: number): void {
    if (this.open.delete(id)) this.engine.post({ kind: "end", id });
  }
}
