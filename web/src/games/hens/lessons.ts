/** The rules card of each step, and the lessons of a first game. */

import { range } from "../../numbers";
import { type Guide, type RulesCard, tipsOf } from "../contract";
import type { Offer, Props } from "./model";

const CARDS: Record<string, [topic: string, points: number]> = {
  roll: ["roll", 4],
  draft: ["draft", 2],
  turn: ["turn", 4],
  blocked: ["push", 3],
  brace: ["push", 3],
  pushed: ["push", 3],
  place: ["egg", 4],
  give: ["fight", 3],
  take: ["fight", 3],
  over: ["egg", 4],
};

export function rulesCard({ view, offers, seat }: Props): RulesCard {
  const fighting = offers.some((offer) => offer.kind === "fight");
  const [topic, points] = CARDS[fighting ? "give" : view.phase] ?? ["turn", 4];
  // A turn's first point is about leaving the coop.
  const first = topic === "turn" && view.hens[seat ?? -1]?.square ? 1 : 0;
  return {
    title: { key: `hens.rules.${topic}` },
    points: range(points)
      .slice(first)
      .map((at) => ({ key: `hens.rules.${topic}.${at + 1}` })),
  };
}

const offered = (test: (offer: Offer) => unknown) => (props: Props) => props.offers.some(test);
const kind = (name: string) => offered((offer) => offer.kind === name);
const rolling = ({ view }: Props) => view.phase === "roll";
const own = (props: Props) => props.view.hens[props.seat ?? 0];
const spent = (props: Props) => props.components.dice - (own(props)?.dice?.length ?? 0);

const tip = tipsOf<Props>("hens");

export const guide: Guide<Props> = {
  players: 2,
  seed: "hens",
  raceSeconds: 40,
  tips: [
    // These come before the clock runs, so that reading them costs no time.
    tip("goal", ".hens-yard", rolling),
    tip("roll", undefined, rolling),
    tip("clock", ".ready-check", rolling),
    tip("race", ".hens-rolling", kind("stop")),
    tip("six", ".hens-tray", (props) => kind("stop")(props) && Boolean(own(props)?.rerolls)),
    tip(
      "enter",
      ".hens-dice",
      offered((offer) => offer.kind === "walk" && offer.square),
    ),
    tip("place", ".hens-nest", kind("aside")),
    tip("confirm", ".bar", (props) => props.canConfirm),
    tip(
      "move",
      ".hens-dice",
      offered((offer) => offer.kind === "walk" && !offer.square),
    ),
    tip("scratch", ".hens-dice", (props) => kind("scratch")(props) && spent(props) > 1),
    tip(
      "pink",
      ".hens-nest",
      offered((offer) => offer.gem === "pink"),
    ),
    tip("replace", ".hens-nest", kind("replace")),
    tip(
      "push",
      ".hens-dice",
      offered((offer) => offer.bumps),
    ),
    tip("pushed", ".hens-controls", kind("eat")),
    tip("discard", ".hens-controls", kind("discard")),
    tip("score", ".hens-nest", (props) => props.view.round === 2 && kind("walk")(props)),
    tip("last", ".hens-dock", (props) => props.view.round === props.components.rounds),
  ],
};
