import { batch, signal } from "@preact/signals";
import type { Message } from "../i18n";
import { ServerClock } from "./clock";
import { Refusal, randomId } from "./http";
import type * as wire from "./schema";
import { fromSnapshot, type TableState, withUpdate } from "./tableState";
import { HAS_SERVER, type Line, transport } from "./transport";

type WithoutId<Each> = Each extends unknown ? Omit<Each, "id"> : never;
export type Request = WithoutId<wire.Socket["request"]>;
/** A question's answer; a command's is empty. */
export type Reply = Partial<wire.Answer>;

interface Unanswered {
  text: string;
  resolve(reply: Reply): void;
  reject(refusal: Refusal): void;
}

/** In milliseconds. */
const HEARTBEAT = 4000;
/** The first pings come sooner, to set the clock. */
const FIRST_BEATS = [300, 600];
const PATIENCE = 5000;
const RETRY = { first: 250, longest: 3000 };

/** One table's socket. It comes back by itself, and sends again what was never answered. */
export class Connection {
  readonly state = signal<TableState | null>(null);
  /** Whether `state` is the server's. */
  readonly online = signal(false);
  /** Why the server ended the socket, or why there has been none. */
  readonly trouble = signal<{ reason: Message; final: boolean } | null>(null);
  readonly clock = new ServerClock();

  private socket: Line | null = null;
  private readonly unanswered = new Map<string, Unanswered>();
  private readonly listening = new AbortController();
  /** When the socket was opened, and then when each ping went out. */
  private sentAt = 0;
  private pingId: string | null = null;
  private beats = 0;
  private failures = 0;
  /** What has come in during a `hold`. */
  private held: wire.Socket["message"][] | null = null;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly address: string) {
    const wake = () => (this.socket ? this.ping() : this.connect());
    for (const type of ["online", "pageshow", "visibilitychange"]) {
      addEventListener(type, wake, { signal: this.listening.signal });
    }
    if (HAS_SERVER) {
      addEventListener("offline", () => this.drop(), { signal: this.listening.signal });
    }
    this.connect();
  }

  /** Resolves once the server has answered and `state` shows it. Rejects with a Refusal. */
  send(request: Request, id = randomId()): Promise<Reply> {
    if (!this.online.peek()) return Promise.reject(new Refusal({ key: "ui.error.offline" }));
    return new Promise((resolve, reject) => {
      const text = JSON.stringify({ ...request, id });
      this.unanswered.set(id, { text, resolve, reject });
      this.socket?.send(text);
    });
  }

  /** Keeps what comes in waiting, until the function that it gives is called. */
  hold(): () => void {
    this.held ??= [];
    return () => {
      const waiting = this.held ?? [];
      this.held = null;
      for (const message of waiting) this.receive(message);
    };
  }

  close(): void {
    this.listening.abort();
    this.hangUp();
  }

  private connect(): void {
    this.socket = transport.connect(this.address, {
      heard: (text) => this.receive(JSON.parse(text)),
      cut: () => this.drop(),
    });
    this.sentAt = performance.now();
    this.after(3 * PATIENCE, () => this.drop());
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.socket?.close();
    this.socket = null;
    this.held = null;
    this.pingId = null;
    this.online.value = false;
  }

  private drop(reason: Message = { key: "ui.error.unreachable" }): void {
    this.hangUp();
    this.trouble.value = { reason, final: false };
    const wait = Math.min(RETRY.first * 2 ** this.failures, RETRY.longest);
    this.failures += 1;
    // Spread out, so that a whole club does not return in the same instant.
    this.after(wait * (0.5 + Math.random() / 2), () => this.connect());
  }

  private after(delay: number, run: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(run, delay);
  }

  /** A line that has died says nothing, so silence after a ping counts as a cut. */
  private ping(): void {
    if (!this.online.peek() || this.pingId !== null) return;
    this.pingId = randomId();
    this.sentAt = performance.now();
    this.socket?.send(JSON.stringify({ type: "ping", id: this.pingId }));
    this.after(PATIENCE, () => this.drop());
  }

  private receive(message: wire.Socket["message"]): void {
    const state = this.state.peek();
    if (this.held) {
      this.held.push(message);
    } else if (message.type === "snapshot") {
      this.begin(message);
    } else if (message.type === "closed") {
      this.end(message);
    } else if (message.id && message.id === this.pingId) {
      const now = message.type === "answer" && message.now;
      if (now) this.clock.observe(now, this.sentAt, performance.now());
      this.pingId = null;
      this.after(FIRST_BEATS[this.beats++] ?? HEARTBEAT, () => this.ping());
    } else {
      if (message.type === "update" && state) this.state.value = withUpdate(state, message);
      this.settle(message);
    }
  }

  private begin(snapshot: wire.Snapshot): void {
    const returning = !this.online.peek();
    this.clock.observe(snapshot.now, this.sentAt, performance.now());
    this.failures = 0;
    batch(() => {
      this.state.value = fromSnapshot(snapshot, this.state.peek());
      this.online.value = true;
      this.trouble.value = null;
    });
    if (!returning) return;
    this.beats = 0;
    this.ping();
    for (const { text } of this.unanswered.values()) this.socket?.send(text);
  }

  private end({ error, retry }: wire.Closed): void {
    if (retry) {
      this.drop(error);
    } else {
      this.close();
      this.trouble.value = { reason: error, final: true };
    }
  }

  private settle(message: wire.Update | wire.Refused | wire.Answer): void {
    const asked = this.unanswered.get(message.id ?? "");
    this.unanswered.delete(message.id ?? "");
    if (message.type === "refused") asked?.reject(new Refusal(message.error));
    else asked?.resolve(message.type === "answer" ? message : {});
  }
}

export function socketAddress(table: string, watch: boolean): string {
  return `/api/tables/${encodeURIComponent(table)}/socket${watch ? "?watch=1" : "?covers=1"}`;
}
