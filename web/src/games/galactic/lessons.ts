/** The guided first game, and the rules card for each step. */

import { t } from "../../i18n";
import type { Guide, RulesCard, Tip } from "../contract";
import { type ElementName, numberOf, type Props } from "./types";

function offered({ offers }: Props, verb: string): boolean {
  return offers.some(({ text }) => text.split(" ")[0] === verb);
}

function mineOf({ view, seat }: Props) {
  return view.mines[seat ?? 0];
}

function has(props: Props, name: ElementName): boolean {
  return (mineOf(props)?.counts[numberOf(name)] ?? 0) > 0;
}

function tip(name: string, target: string | undefined, when: Tip<Props>["when"]): Tip<Props> {
  return { key: `galactic.tip.${name}`, target, when };
}

const TRAY = ".galactic-tray";
const TRACKS = ".galactic-strip, .galactic-tracks";

export const guide: Guide<Props> = {
  players: 1,
  tips: [
    tip("roll", TRAY, (props) => offered(props, "choose")),
    tip("first", ".galactic-tools", (props) => offered(props, "dig") && !mineOf(props)?.digs),
    tip("number", TRAY, (props) => offered(props, "number")),
    tip("pearls", TRAY, (props) => offered(props, "pearls")),
    tip("buy", TRAY, (props) => offered(props, "buy")),
    tip("explode", TRAY, (props) => offered(props, "explode")),
    tip("bonus", TRAY, (props) => offered(props, "bonus")),
    tip("collect", TRACKS, (props) => props.canConfirm),
    tip("connect", TRAY, (props) => offered(props, "dig") && props.view.round > 1),
    tip(
      "pieces",
      TRAY,
      (props) => offered(props, "dig") && (props.view.turn?.left.length ?? 0) > 1,
    ),
    tip("uranium", TRAY, (props) => offered(props, "choose") && has(props, "uranium")),
    tip("goals", ".galactic-boulder", (props) => offered(props, "choose") && props.view.round > 2),
    tip("sets", TRACKS, (props) => offered(props, "choose") && props.view.round > 4),
    tip("single", TRAY, (props) => !!props.view.turn?.single),
    tip("last", undefined, (p) => offered(p, "choose") && p.view.round === p.components.rounds),
  ],
};

const CARDS = {
  choosing: ["roll", "uranium", "single"],
  digging: ["first", "connect", "pieces", "goals"],
  deciding: ["number", "pearls", "buy"],
  bonus: ["bonus", "explode", "uranium"],
  waiting: ["collect", "goals", "sets"],
};

export function rulesCard({ view }: Props): RulesCard {
  const step = view.turn?.phase ?? "waiting";
  return {
    title: t(`galactic.step.${step}`),
    points: CARDS[step].map((name) => t(`galactic.tip.${name}`)),
  };
}
