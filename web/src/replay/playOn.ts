import { openTable } from "../api/http";
import type { NewSeat } from "../api/schema";
import { navigate } from "../router";
import type { Replay } from "./useReplay";

/** Goes to a new table that starts after so many of a record's events, with the same bots. */
export async function playOn({ head }: Replay, events: number): Promise<void> {
  const seats = head.seats.map(
    ({ kind, name, bot }): NewSeat =>
      kind === "bot" && bot ? { kind, name, bot } : { kind: "here", name },
  );
  navigate(await openTable({ game: head.game, seats, origin: { record: head.record, events } }));
}
