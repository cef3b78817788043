/** The guided game's tips, and the rules of each step. */

import { type Guide, type RulesCard, tipsOf } from "../contract";
import { may } from "../offers";
import { type Props, scoreCardOf, total } from "./model";

function logged({ log }: Props, key: string): boolean {
  return log.slice(-3).some(({ lines }) => lines.some((line) => line.key === `pyramid.log.${key}`));
}

const tip = tipsOf<Props>("pyramid");

export const guide: Guide<Props> = {
  players: 2,
  seed: "1",
  tips: [
    tip("opening", ".pyramid-hand", (game) => may(game, "build") && game.view.card === null),
    tip("take", ".pyramid-row", (game) => may(game, "take")),
    tip("draw", ".pyramid-play", (game) => may(game, "draw")),
    tip("risk", ".pyramid-play", (game) => may(game, "stop") && !!game.view.risk?.wrong),
    tip("mistake", ".pyramid-play", (game) => may(game, "return")),
    tip("name", ".pyramid-play", (game) => may(game, "name")),
    tip("build", ".pyramid-hand", (game) => may(game, "build") && game.view.card !== null),
    tip("pyramid", ".pyramid-scene", (game) => game.offers.some((offer) => !!offer.colours)),
    tip("confirm", ".bar", (game) => game.canConfirm),
    tip("picks", ".pyramid-tally", (game) => logged(game, "pick")),
    tip("leave", ".pyramid-scene", (game) => {
      const built = game.view.board.filter(Boolean).length;
      return may(game, "build") && total(game.view.hand) === 1 && built > 12;
    }),
    tip("special", ".pyramid-track", (game) => game.view.seats.some((seat) => seat.special)),
    tip("end", ".pyramid-supply", (game) => may(game, "take") && total(game.view.bag) < 16),
  ],
};

const STEPS: Partial<Record<Props["view"]["phase"], [string, ...string[]]>> = {
  must_draw: ["draw", "limits", "clear", "pick"],
  may_draw: ["draw", "limits", "clear", "pick"],
  mistake: ["mistake", "return", "reset"],
  naming: ["name", "clear", "bonus", "pick"],
  building: ["build", "places", "pyramid", "end"],
};

export function rulesCard(game: Props): RulesCard {
  const [step, ...points] = STEPS[game.view.phase] ?? ["take", "limits", "bonus", "pick", "end"];
  const { build, pick } = scoreCardOf(game, game.view.seat);
  const values = { build, pick, points: game.components.reset_points };
  const keyOf = (point: string) =>
    point === "reset" && !game.components.resets_hand ? "reset.cube" : point;
  return {
    title: `pyramid.step.${step}`,
    points: points.map((point) => ({ key: `pyramid.rule.${keyOf(point)}`, values })),
  };
}
