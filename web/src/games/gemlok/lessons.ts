/** The rules card for each step, and the guided first game. */

import type { Guide, RulesCard, Tip } from "../contract";
import { choicesOf, type Props, pawnsOf, readSquare } from "./model";

function step({ view }: Props): "place" | "bump" | "end" | "lock" | "move" {
  if (view.round === 0) return "place";
  if (view.phase === "bumping") return "bump";
  if (view.phase === "closing" || view.phase === "over") return "end";
  return view.phase === "playing" && view.dice.includes(0) ? "lock" : "move";
}

export function rulesCard(table: Props): RulesCard {
  const { bump, rounds } = table.components;
  const key = `gemlok.card.${step(table)}`;
  const values = { steps: bump, round: rounds + 1 };
  const points = ["a", "b", "c"].map((point) => ({ key: `${key}.${point}`, values }));
  const options = ["mirror", "must_move", "partner_locks"].filter((name) => table.options[name]);
  const chosen = options.map((name) => `gemlok.option.${name}.help`);
  return { title: key, points: [...points, ...chosen] };
}

const offered = ({ offers }: Props) => choicesOf(offers);

/** Whether a move on offer lands on a pawn of the learner's own, or with `own` false a rival's. */
function canBump(table: Props, own: boolean): boolean {
  const pawns = pawnsOf(table.view);
  return offered(table).moves.some(({ to }) => {
    const pawn = pawns.get(to);
    return pawn !== undefined && (pawn.seat === table.seat) === own;
  });
}

function tip(name: string, when: Tip<Props>["when"], target?: string): Tip<Props> {
  return { key: `gemlok.tip.${name}`, when, target };
}

const DICE = ".gemlok-dice";
const FIELD = ".gemlok-field";
const button = (name: string) => `[data-action="${name}"]`;
const moving = (table: Props) => offered(table).moves.length > 0;

/** One idea at a time, in a child's words. */
export const guide: Guide<Props> = {
  players: 2,
  // Blue starts, and has three turns of arrows before its first GEMLOK.
  seed: "gems588",
  tips: [
    tip("goal", () => true, FIELD),
    tip("place", (table) => offered(table).places.length > 0, button("standard")),
    tip(
      "reroll",
      ({ offers }) => offers.some(({ text }) => /^reroll/.test(text)),
      button("reroll"),
    ),
    tip("dice", moving, DICE),
    tip("move", moving, FIELD),
    tip("second", (table) => moving(table) && table.view.unused.includes(false), DICE),
    tip("confirm", ({ canConfirm, view }) => canConfirm && view.round > 0),
    tip("points", (table) => moving(table) && (table.seats[0]?.score ?? 0) > 0, FIELD),
    tip("lock", (table) => table.view.round > 1 && offered(table).locks.length > 0, DICE),
    tip("locked", ({ view, canConfirm }) => canConfirm && Boolean(view.locked[0]?.length), FIELD),
    tip("bump", (table) => canBump(table, false), FIELD),
    tip("bump_own", (table) => table.view.round > 2 && canBump(table, true), FIELD),
    tip("send", (table) => offered(table).bumps.length > 0 && table.view.held?.seat !== 0, FIELD),
    tip(
      "send_own",
      (table) => offered(table).bumps.length > 0 && table.view.held?.seat === 0,
      FIELD,
    ),
    tip(
      "bumped",
      (table) =>
        moving(table) &&
        table.log.some(
          ({ actor, text, lines }) =>
            actor !== 0 && readSquare(text, "bump") && lines[0]?.values?.owner_seat === 0,
        ),
      FIELD,
    ),
    tip("declare", (table) => offered(table).has("declare"), button("declare")),
    tip("last", (table) => table.view.declarer !== null && table.offers.length > 0, FIELD),
  ],
};
