/** A pad's tally. Each turn names its player by colour, so no other change can hand it on. */

import type { Tally } from "../../../box/contract";
import type { SeatColour } from "../../contract";
import { COLOURS, type Kind } from "../model";

export interface Turn {
  /** Missing only in what the first release stored, where it means the next player. */
  player?: SeatColour;
  cubes: Partial<Record<Kind, number>>;
  pyramids: number[];
  bonus: number;
  resets: number;
}

export interface Sheet extends Tally<{ colour: SeatColour }> {
  turns: Turn[];
  finished: boolean;
}

/** One turn as the server scored it. */
export interface Row {
  points: number[];
  sums: string[];
  totals: number[];
  special: number[];
}

export function seatOf({ players }: Sheet, turn: Turn | undefined): number {
  return players.findIndex(({ colour }) => colour === turn?.player);
}

/** An empty turn for that place, of the player who follows the turn before it. */
export function turnAt(tally: Sheet, number: number): Turn {
  const seat = (seatOf(tally, tally.turns[number - 1]) + 1) % tally.players.length;
  return { player: tally.players[seat]?.colour, cubes: {}, pyramids: [], bonus: 0, resets: 0 };
}

export function freeColour(players: { colour: SeatColour }[]): SeatColour {
  return COLOURS.find((free) => players.every(({ colour }) => colour !== free)) ?? "red";
}

/** A player who returns may find their colour taken. */
export function settle(tally: Sheet): void {
  const { players, turns } = tally;
  for (const [seat, player] of players.entries()) {
    const isTaken = players.slice(0, seat).some(({ colour }) => colour === player.colour);
    if (isTaken) player.colour = freeColour(players);
  }
  for (const [number, turn] of turns.entries()) {
    if (seatOf(tally, turn) < 0) turn.player = turnAt(tally, number).player;
  }
}
