import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { get, post, reasonOf } from "../api/http";
import type { Frame, Replay as ReplayPage } from "../api/schema";
import type { GameModule, LogEntry, Message, Seat } from "../games/contract";
import { loadGame } from "../games/registry";
import { addCatalogue, capitalise, fromFiles, say, t } from "../i18n";
import { namesOf } from "../names";
import { navigate } from "../router";

const WORDS = fromFiles(import.meta.glob("./messages/*.json"));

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
    const [head] = await Promise.all([fetchPage(source, 0), addCatalogue(WORDS)]);
    // A record calls a nameless seat by its colour in English; the client has its own words for that.
    for (const seat of head.seats) if (seat.name === capitalise(seat.colour)) seat.name = "";
    return new Replay(source, head, await loadGame(head.game));
  }

  /** The replay of a page's table, or of the record that `openIn` left in the history. */
  static async ofPage(table: string | undefined): Promise<Replay | undefined> {
    const record: unknown = history.state?.record;
    if (table) return Replay.open(table);
    return typeof record === "string" ? Replay.open(new Blob([record])) : undefined;
  }

  /** Go to a page about this game, in a way that lasts through a reload and Back. */
  openIn(page: "replay" | "review"): void {
    if (typeof this.source === "string") navigate(`/${page}/${this.source}`);
    else navigate(`/${page}`, { state: { record: this.head.record } });
  }

  /** Sentences for the event that leads to a frame; none until the frame is fetched. */
  caption(at: number): string {
    if (at === 0) return t("ui.replay.start");
    const { event, caption } = this.frame(at) ?? {};
    const lines = caption?.length ? caption : (event?.lines ?? []);
    return lines.map((line) => say(line)).join(" ");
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
