import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { get, post, reasonOf } from "../api/http";
import type { Frame, Replay as ReplayPage } from "../api/schema";
import type { GameModule, LogEntry, Message, Seat } from "../games/contract";
import { loadGame } from "../games/registry";
import { capitalise } from "../i18n";
import { namesOf } from "../names";

/** A table's id, or a record's file. */
export type ReplaySource = string | Blob;

/** How far back a board's log reaches, and how much is fetched before a frame that is jumped to. */
const LOG_LENGTH = 200;
const LEAD_IN = 20;

function fetchPage(source: ReplaySource, start: number): Promise<ReplayPage> {
  return typeof source === "string"
    ? get(`/api/tables/${source}/replay?start=${start}`)
    : post(`/api/replay?start=${start}`, source);
}

/** A record's positions. Frame 0 is the start, and frame N follows N events. Long ones come in pages. */
export class Replay {
  readonly trouble = signal<Message | null>(null);
  private readonly frames = signal<Frame[]>([]);
  private fetching: Promise<void> = Promise.resolve();

  private constructor(
    readonly source: ReplaySource,
    /** The first page, with all that is true of the whole record. */
    readonly head: ReplayPage,
    readonly module: GameModule,
  ) {
    this.frames.value = head.frames;
  }

  static async open(source: ReplaySource): Promise<Replay> {
    const head = await fetchPage(source, 0);
    // A record calls a nameless seat by its colour in English; the client has its own words for that.
    for (const seat of head.seats) if (seat.name === capitalise(seat.colour)) seat.name = "";
    return new Replay(source, head, await loadGame(head.game));
  }

  frame(at: number): Frame | undefined {
    return this.frames.value[at];
  }

  /** The entries that lead up to a frame. */
  log(at: number): LogEntry[] {
    const first = Math.max(1, at + 1 - LOG_LENGTH);
    return this.frames.value
      .slice(first, at + 1)
      .flatMap(({ event }, i) => (event ? { ...event, index: first + i } : []));
  }

  seats(at: number): Seat[] {
    const names = namesOf(this.head.seats);
    return this.head.seats.map(({ colour, side, kind }, seat) => ({
      name: names[seat] ?? "",
      colour,
      side,
      bot: kind === "bot",
      score: this.frame(at)?.scores[seat] ?? 0,
    }));
  }

  /** Fetch the frame, after any fetch under way and only if it is still `wanted` by then. */
  fetch(at: number, wanted: () => boolean): void {
    this.fetching = this.fetching.then(async () => {
      try {
        for (const start of [Math.max(0, at - LEAD_IN), at]) {
          if (wanted() && !this.frames.peek()[at]) this.add(await fetchPage(this.source, start));
        }
        this.trouble.value = null;
      } catch (error) {
        this.trouble.value = reasonOf(error);
      }
    });
  }

  private add({ start, frames }: ReplayPage): void {
    const all = this.frames.peek().slice();
    for (const [i, frame] of frames.entries()) all[start + i] = frame;
    this.frames.value = all;
  }
}

/** The frame to show for `at`: that one, or while it is being fetched the nearest before it. */
export function useFrame(replay: Replay, at: number): number {
  useEffect(() => {
    let wanted = true;
    replay.fetch(at, () => wanted);
    return () => {
      wanted = false;
    };
  }, [replay, at]);
  let shown = at;
  while (shown > 0 && !replay.frame(shown)) shown -= 1;
  return shown;
}
