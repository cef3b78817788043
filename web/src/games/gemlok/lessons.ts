/** The rules card for each step, and the guided first game. */

import { type Guide, type RulesCard, tipsOf } from "../contract";
import { may } from "../offers";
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

function wasBumped({ log }: Props): boolean {
  return log.some(
    ({ actor, text, lines }) =>
      actor !== 0 && readSquare(text, "bump") && lines[0]?.values?.owner_seat === 0,
  );
}

/** Whether a move on offer lands on a pawn of the learner's own, or with `own` false a rival's. */
function canBump(table: Props, own: boolean): boolean {
  const pawns = pawnsOf(table.view);
  return choicesOf(table.offers).moves.some(({ to }) => {
    const pawn = pawns.get(to);
    return pawn !== undefined && (pawn.seat === table.seat) === own;
  });
}

const tip = tipsOf<Props>("gemlok");

const DICE = ".gemlok-dice";
const FIELD = ".gemlok-field";
const button = (name: string) => `[data-action="${name}"]`;
const moving = (table: Props) => may(table, "move");

/** One idea at a time, in a child's words. */
export const guide: Guide<Props> = {
  players: 2,
  // Blue starts, and has three turns of arrows before its first GEMLOK.
  seed: "gems588",
  tips: [
    tip("goal", FIELD, () => true),
    tip("place", button("standard"), (table) => may(table, "place")),
    tip("reroll", button("reroll"), (table) => may(table, "reroll")),
    tip("dice", DICE, moving),
    tip("move", FIELD, moving),
    tip("second", DICE, (table) => moving(table) && table.view.unused.includes(false)),
    tip("confirm", ".bar", ({ canConfirm, view }) => canConfirm && view.round > 0),
    tip("points", FIELD, (table) => moving(table) && (table.seats[0]?.score ?? 0) > 0),
    tip("lock", DICE, (table) => table.view.round > 1 && may(table, "lock")),
    tip("locked", FIELD, ({ view, canConfirm }) => canConfirm && Boolean(view.locked[0]?.length)),
    tip("bump", FIELD, (table) => canBump(table, false)),
    tip("bump_own", FIELD, (table) => table.view.round > 2 && canBump(table, true)),
    tip("send", FIELD, (table) => may(table, "bump") && table.view.held?.seat !== 0),
    tip("send_own", FIELD, (table) => may(table, "bump") && table.view.held?.seat === 0),
    tip("bumped", FIELD, (table) => moving(table) && wasBumped(table)),
    tip("declare", button("declare"), (table) => may(table, "declare")),
    tip("last", FIELD, (table) => table.view.declarer !== null && table.offers.length > 0),
  ],
};
