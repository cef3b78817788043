/** The people on this device. */

import { get, post } from "../api/http";
import type { Player, PlayerList } from "../api/schema";
import { t } from "../i18n";
import { myName } from "../names";
import { stored } from "../stored";

/** Whose progress and puzzles this device showed last. */
export const lastPlayer = stored("player", "");

export async function playersHere(): Promise<Player[]> {
  return (await get<PlayerList>("/api/players")).players;
}

/** All of them, and the one whose page it is. A device with nobody gets its first. */
export async function choosePlayer(id?: string | null) {
  const players = await playersHere();
  if (players.length === 0) players.push(await post("/api/players", { name: myName.value }));
  const wanted = [id, lastPlayer.value].map((one) => players.find((other) => other.id === one));
  const player = (wanted.find(Boolean) ?? players[0]) as Player;
  lastPlayer.value = player.id;
  return { players, player };
}

export function nameOf(player: Player): string {
  return player.name || t("progress.you");
}
