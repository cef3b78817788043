/** Opens a game's guided first game. */

import { openTable } from "../api/http";
import type { NewSeat } from "../api/schema";
import { loadGame } from "../games/registry";
import { myName } from "../names";

export { Redirect as default } from "./Redirect";

export async function prepare({ game }: { game: string }) {
  const { guide } = await loadGame(game);
  if (!guide) return { to: `/rules/${game}` };
  const { players, options, seed, raceSeconds } = guide;
  const bots = Array<NewSeat>(players - 1).fill({ kind: "bot", bot: "easy" });
  const seats: NewSeat[] = [{ kind: "here", name: myName.value }, ...bots];
  const clock = { timed: raceSeconds !== undefined, race_seconds: raceSeconds };
  return { to: await openTable({ game, seats, options, seed, guided: true, ...clock }) };
}
