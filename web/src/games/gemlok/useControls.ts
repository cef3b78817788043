/** Turns taps on squares and dice into the actions on offer, or into the reason why there is none. */

import { useMemo, useState } from "preact/hooks";
import { announce, explain, play } from "../../ui";
import type { Message } from "../contract";
import { cellOf, gemOn, squareAt } from "./geometry";
import { choicesOf, GEMLOK, inHand, type Move, type Props, pawnsOf, type Square } from "./model";
import { describeGem, describeWays } from "./words";

export type Controls = ReturnType<typeof useControls>;

interface Picked {
  /** The view that they were picked in; any other starts afresh. */
  view: Props["view"] | null;
  pawn: Square | null;
  die: number | null;
}

const NOTHING: Picked = { view: null, pawn: null, die: null };
/** The refusals which say no more than that a die does not go there. */
const PLAIN_MISSES = ["gemlok.no.pattern", "gemlok.notation.hop"];

export function useControls(table: Props) {
  const { components, view, offers, act } = table;
  const choices = useMemo(() => choicesOf(offers), [offers]);
  const pawns = useMemo(() => pawnsOf(view), [view]);
  const [stored, setPicked] = useState(NOTHING);
  const active = offers.length > 0 && !table.readOnly;
  const { pawn: selected, die } = stored.view === view && active ? stored : NOTHING;

  const usable = choices.moves.filter((move) => die === null || move.die === die);
  const waysFrom = (square: Square | null) => usable.filter((move) => move.from === square);
  const ways = waysFrom(selected);
  const pickable = [...new Set([...choices.moves.map((move) => move.from), ...choices.locks])];
  const targets = [...choices.places, ...choices.bumps, ...ways.map((move) => move.to)];
  const patternDice = [0, 1].filter((n) => inHand(view, n) && view.dice[n] !== GEMLOK);

  function select(square: Square | null) {
    setPicked({ view, pawn: square, die });
    if (square === null) return;
    play("tap");
    announce(describeWays(table, square, waysFrom(square), choices.locks.includes(square)));
  }

  function toggleDie(number: number) {
    setPicked({ view, pawn: selected, die: die === number ? null : number });
  }

  /** Ask the engine about each die, and show the most telling answer. */
  async function refuseMove(from: Square, to: Square) {
    const dice = die === null ? patternDice : [die];
    const answers = await Promise.all(dice.map((n) => table.whyNot(`move ${n + 1} ${from} ${to}`)));
    const reasons = answers.filter((reason): reason is Message => reason !== null);
    const telling = reasons.find(({ key }) => !PLAIN_MISSES.includes(key));
    const neither = { key: "gemlok.board.neither", values: { start: from, end: to } };
    table.refuse(telling ?? (reasons.length === 1 ? reasons[0] : null) ?? neither);
  }

  /** Resolves to whether the pawn moved. */
  async function move(from: Square, to: Square): Promise<boolean> {
    const found: Move | undefined = waysFrom(from).find((way) => way.to === to);
    if (found) return act(found.text);
    await refuseMove(from, to);
    return false;
  }

  /** A pawn that cannot be picked is tried on a move or a lock, for the engine to say why not. */
  function refusePawn(square: Square) {
    const { column, row } = cellOf(components, square);
    const beside = squareAt(components, { column: column > 0 ? column - 1 : 1, row });
    const pawn = pawns.get(square);
    if (choices.moves.length === 0) void act(`lock ${square}`);
    else if (pawn?.seat === table.seat && !pawn.locked) table.refuse("gemlok.board.hemmed_in");
    else void refuseMove(square, beside);
  }

  function tapInPlay(square: Square): boolean {
    if (square === selected) select(null);
    else if (selected && targets.includes(square)) void move(selected, square);
    else if (choices.moves.length === 0 && choices.locks.includes(square))
      void act(`lock ${square}`);
    else if (pickable.includes(square)) select(square);
    else if (selected) void refuseMove(selected, square);
    else if (pawns.has(square)) refusePawn(square);
    else return false;
    return true;
  }

  function tap(square: Square, element: Element) {
    if (active && view.phase === "placing") void act(`place ${square}`);
    else if (active && view.phase === "bumping") void act(`bump ${square}`);
    else if (active && view.phase === "playing" && tapInPlay(square)) return;
    else if (gemOn(components, square) > 0) explain(element, describeGem(components, square));
  }

  return {
    active,
    choices,
    pawns,
    selected,
    die,
    ways,
    waysFrom,
    pickable,
    targets,
    select,
    toggleDie,
    move,
    tap,
  };
}
