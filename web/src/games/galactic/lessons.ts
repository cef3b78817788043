/** The guided first game, and the rules card for each step. */

import { t } from "../../i18n";
import { type Guide, type RulesCard, tipsOf } from "../contract";
import { may } from "../offers";
import type { ElementName } from "./art";
import type { Props } from "./model";

function mineOf({ view, seat }: Props) {
  return view.mines[seat ?? 0];
}

function has(props: Props, name: ElementName): boolean {
  return (mineOf(props)?.counts[props.components.elements.indexOf(name)] ?? 0) > 0;
}

const tip = tipsOf<Props>("galactic");

const TRAY = ".galactic-tray";
const TRACKS = ".galactic-strip, .galactic-tracks";

export const guide: Guide<Props> = {
  players: 1,
  seed: "1",
  tips: [
    tip("goal", ".galactic-space", () => true),
    tip("roll", TRAY, (props) => may(props, "choose")),
    tip("first", ".galactic-tools", (props) => may(props, "dig") && !mineOf(props)?.digs),
    tip("number", TRAY, (props) => may(props, "number")),
    tip("pearls", TRAY, (props) => may(props, "pearls")),
    tip("buy", TRAY, (props) => may(props, "buy")),
    tip("explode", TRAY, (props) => may(props, "explode")),
    tip("bonus", TRAY, (props) => may(props, "bonus")),
    tip("collect", TRACKS, (props) => props.canConfirm),
    tip("connect", TRAY, (props) => may(props, "dig") && props.view.round > 1),
    tip("pieces", TRAY, (props) => may(props, "dig") && (props.view.turn?.left.length ?? 0) > 1),
    tip("uranium", TRAY, (props) => may(props, "choose") && has(props, "uranium")),
    tip("goals", ".galactic-boulder", (props) => may(props, "choose") && props.view.round > 2),
    tip("sets", TRACKS, (props) => may(props, "choose") && props.view.round > 4),
    tip("single", TRAY, (props) => !!props.view.turn?.single),
    tip("last", undefined, (p) => may(p, "choose") && p.view.round === p.components.rounds),
  ],
};

const CARDS = {
  choosing: ["roll", "uranium", "single"],
  digging: ["first", "connect", "pieces", "goals"],
  deciding: ["number", "pearls", "buy"],
  bonus: ["bonus", "explode", "uranium"],
  waiting: ["collect", "goals", "sets"],
};

export function rulesCard(props: Props): RulesCard {
  const step = props.view.turn?.phase ?? "waiting";
  const names = CARDS[step].filter((name) => name !== "first" || !mineOf(props)?.digs);
  return {
    title: t(`galactic.step.${step}`),
    points: names.map((name) => t(`galactic.tip.${name}`)),
  };
}
