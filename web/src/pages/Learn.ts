/** Opens a game's guided first game: the one under way, or else a new one. */

import { openTable } from "../api/http";
import type { NewSeat } from "../api/schema";
import { loadGame } from "../games/registry";
import { myName } from "../names";
import { unfinished } from "./unfinished";

export { Redirect as default } from "./Redirect";

export async function prepare({ game }: { game: string }) {
  const [{ guide }, begun] = await Promise.all([loadGame(game), unfinished(game)]);
  if (!guide) return { to: `/rules/${game}` };
  const lesson = begun.find((table) => table.guided);
  if (lesson) return { to: `/t/${lesson.id}` };
  const { players, options, seed, raceSeconds } = guide;
  const bots = Array<NewSeat>(players - 1).fill({ kind: "bot", bot: "easy" });
  const seats: NewSeat[] = [{ kind: "here", name: myName.value }, ...bots];
  const clock = { timed: raceSeconds !== undefined, race_seconds: raceSeconds };
  return { to: await openTable({ game, seats, options, seed, guided: true, ...clock }) };
}
