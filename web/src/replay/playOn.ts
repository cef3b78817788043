import { openTable, site } from "../api/http";
import type { NewSeat } from "../api/schema";
import { findGame } from "../newgame/options";
import { navigate } from "../router";
import type { Replay } from "./useReplay";

/**
 * Goes to a new table that starts after so many of a record's events, with the same bots where this
 * server has them. The server takes the game's clock from the record.
 */
export async function playOn({ head, source }: Replay, events: number): Promise<void> {
  const { bots } = findGame(await site(), head.game);
  const seats = head.seats.map(
    ({ kind, name, bot }): NewSeat =>
      kind === "bot" && bot
        ? { kind, name, bot: bots.includes(bot) ? bot : "normal" }
        : { kind: "here", name },
  );
  const origin = typeof source === "string" ? { table: source } : { record: head.record };
  navigate(await openTable({ game: head.game, seats, origin: { ...origin, events } }));
}
