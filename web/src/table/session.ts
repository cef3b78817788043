import { computed, signal } from "@preact/signals";
import { Connection, type Reply, type Request, socketAddress } from "../api/connection";
import { randomId, reasonOf } from "../api/http";
import type { TableState } from "../api/tableState";
import type { BoardProps, Message, Text } from "../games/contract";
import { play, waitOn } from "../ui";

type Move =
  { type: "act"; texts: string[]; confirm?: boolean } | { type: "undo" } | { type: "confirm" };

/** What this device does at a table, and what it was last refused. */
export class Session {
  readonly connection: Connection;
  readonly refusal = signal<{ reason: Text } | null>(null);
  /** The id of the latest move that has not been answered. */
  private readonly underway = signal<string | null>(null);
  /** True while there is one. Only what binds to it is drawn again, so a move draws the board once. */
  readonly busy = computed(() => this.underway.value !== null || undefined);
  /** How many moves the table has accepted from this device. */
  readonly moves = signal(0);

  /** A shared screen is `watching`: it never takes a seat. */
  constructor(
    table: string,
    readonly watching: boolean,
  ) {
    this.connection = new Connection(socketAddress(table, watching));
  }

  /** The reply, or null once the refusal is showing. */
  async ask(request: Request, id?: string): Promise<Reply | null> {
    this.refusal.value = null;
    try {
      return await waitOn(this.connection.send(request, id));
    } catch (error) {
      this.refuse(reasonOf(error));
      return null;
    }
  }

  refuse = (reason: Text): void => {
    this.refusal.value = { reason };
    play("oops");
  };

  act: BoardProps["act"] = (texts, how) =>
    this.move({ type: "act", texts: [texts].flat(), ...how });

  undo = (): Promise<boolean> => this.move({ type: "undo" });

  confirm = (): Promise<boolean> => this.move({ type: "confirm" });

  whyNot = async (text: string): Promise<Message | null> => {
    const seat = this.connection.state.peek()?.live.seat ?? null;
    if (seat === null) return { key: "ui.error.not_seated" };
    const asking = this.connection.send({ type: "why", seat, texts: [text] });
    return asking.then(({ reason }) => reason ?? null, reasonOf);
  };

  private async move(move: Move): Promise<boolean> {
    const live = this.connection.state.peek()?.live;
    const after = this.underway.peek();
    if (!live || live.seat === null || (after && !live.race)) return false;
    const id = randomId();
    this.underway.value = id;
    const reply = await this.ask({ ...move, seat: live.seat, version: live.version, after }, id);
    if (this.underway.peek() === id) this.underway.value = null;
    if (reply) this.moves.value += 1;
    return reply !== null;
  }
}

/** What the parts of the table page are given. */
export interface At {
  session: Session;
  state: TableState;
  names: string[];
}

export function boardProps({ session, state, names }: At): BoardProps {
  const { live, table } = state;
  const { clock, online } = session.connection;
  const running = live.race?.phase === "running" && live.race.ends !== null ? live.race.ends : null;
  return {
    components: state.components,
    options: table.options,
    view: live.view,
    seat: live.seat,
    seats: live.seats.map(({ colour, side, bot }, seat) => ({
      name: names[seat] ?? "",
      colour,
      side,
      bot: bot !== null,
      score: live.scores[seat] ?? 0,
    })),
    actors: live.waiting,
    offers: online.value ? live.offers : [],
    prompt: live.prompt,
    log: [...state.log, ...state.pending],
    hint: null,
    race: live.race && {
      seconds: live.race.seconds,
      endsAt: running === null ? null : clock.local(running),
      nextRollAt: live.next_roll === null ? null : clock.local(live.next_roll),
    },
    readOnly: live.mine.length === 0 || live.status === "over",
    over: live.status === "over",

    canUndo: online.value && live.drafted > 0,
    canConfirm: online.value && live.confirm,
    act: session.act,
    undo: session.undo,
    confirm: session.confirm,
    whyNot: session.whyNot,
    refuse: session.refuse,
  };
}

/** The seats that a person at this device plays and that are being waited for. */
export function dueHere({ live }: TableState): number[] {
  if (live.status !== "playing") return [];
  return live.mine.filter((seat) => live.waiting.includes(seat) && !live.seats[seat]?.bot);
}
