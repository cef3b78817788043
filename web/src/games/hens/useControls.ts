/** What the player has chosen so far, and what each tap does with it. */

import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { explain, play } from "../../ui";
import { cellOf } from "../squares";
import { type Offer, type Props, WILD } from "./model";
import { isAimed, type Selection, selected, squareTargets } from "./targets";
import { describeLine, describeSquare } from "./words";

interface Chosen extends Selection {
  /** The line whose scratch is being previewed. */
  aim: string | null;
  /** Offers that one tap could mean, to be told apart. */
  among: Offer[] | null;
}

/** What is chosen before any tap: the hint's die, or the only die there is, and the first gem. */
function opening({ offers, view, hint }: Props): Chosen {
  const faces = new Set(offers.flatMap((offer) => (offer.die ? [offer.die] : [])));
  const fight = offers.find((offer) => offer.kind === "fight");
  return {
    die: hint?.die ?? fight?.die ?? (faces.size === 1 ? ([...faces][0] ?? null) : null),
    power: hint !== null && isAimed(hint),
    gem: hint?.gem ?? view.eating?.gems[0] ?? null,
    from: hint?.old_line ?? null,
    aim: hint?.line ?? null,
    among: null,
  };
}

export function useControls(props: Props) {
  const { view, seat, hint, refuse } = props;
  const offers = props.readOnly ? [] : props.offers;

  const moment = [seat, props.log.at(-1)?.index, offers.length, hint?.text].join();
  const [changes, setChanges] = useState({ moment, chosen: {} as Partial<Chosen> });
  const own = changes.moment === moment ? changes.chosen : {};
  const chosen = { ...opening({ ...props, offers }), ...own };
  const choose = (more: Partial<Chosen>) =>
    setChanges({ moment, chosen: { ...own, among: null, ...more } });

  const open = selected(offers, chosen);
  const squares = squareTargets(open, view);
  const lines = new Map(
    open.flatMap((offer) => (offer.line ? [[offer.line, offer] as const] : [])),
  );
  const movable = new Set(chosen.power ? offers.flatMap((offer) => offer.old_line ?? []) : []);
  const acting = view.phase === "turn" && offers.length > 0;
  const dieText = (pips: number) => (chosen.die === WILD ? `w${pips}` : chosen.die);

  /** Declining what may follow a turn's die is the end of the turn, so it needs no second tap. */
  function take(offer: Offer) {
    const confirm = offer.kind === "pass" && view.phase === "after";
    void props.act(offer.text, confirm ? { confirm } : undefined);
  }

  function takeOneOf(among: Offer[]) {
    if (among.length > 1) choose({ among });
    else if (among[0]) take(among[0]);
  }

  function pickDie(die: number) {
    const reroll = offers.find((offer) => offer.card === "clever" && offer.die === die);
    const pushes = offers.filter((offer) => offer.kind === "push" && offer.die === die);
    if (chosen.power && reroll) return take(reroll);
    if (pushes.length > 0) return takeOneOf(pushes);
    play("tap");
    const walks = offers.some((offer) => offer.kind === "walk" && offer.card && offer.die === die);
    choose({ die, aim: null, from: null, power: chosen.power && walks });
  }

  function pickSquare(square: string, element: Element) {
    const target = squares.get(square);
    if (target) return takeOneOf(target.offers);
    if (!acting) return explain(element, { text: describeSquare(props, square) });
    const able = offers.find((offer) => !offer.card && offer.path?.at(-1) === square);
    if (chosen.die === null && able) return choose({ die: able.die });
    if (chosen.die === null || chosen.power) return refuse(t("hens.ui.pick_marked"));
    void whyNotThere(square).then(refuse);
  }

  async function whyNotThere(square: string) {
    const from = view.hens[seat ?? -1]?.square;
    if (chosen.die === 4 || chosen.die === 5) return t("hens.ui.scratch_at_edge");
    if (!from) return t("hens.ui.too_far_to_enter");
    const way = direction(from, square);
    const reason = way && (await props.whyNot(`move ${dieText(1)} ${way}`));
    return reason ?? t("hens.ui.straight_and_full");
  }

  /** A scratch cannot be taken back, so a first tap only shows what it would do. */
  function pickLine(line: string, element: Element) {
    const offer = lines.get(line);
    if (offer) return chosen.aim === line ? take(offer) : choose({ aim: line });
    if (movable.has(line)) return choose({ from: line, aim: null });
    if (!acting) return explain(element, { text: describeLine(props, line) });
    const able = offers.find((each) => each.kind === "scratch" && each.line === line);
    if (able) return choose({ die: able.die, power: false, aim: line });
    refuse(view.marks[line] ? describeLine(props, line) : t("hens.ui.no_scratch_die"));
  }

  function pickDecoration(decoration: number) {
    const among = open.filter((offer) => offer.decoration === decoration);
    if (among.length > 0) takeOneOf(among);
    else if (view.phase === "place") void props.act(`place ${chosen.gem} ${decoration + 1}`);
    else refuse(t("hens.ui.pick_marked"));
  }

  const taps = { take, choose, pickDie, pickSquare, pickLine, pickDecoration };
  return { ...chosen, ...taps, offers, open, squares, lines, movable, hint, played: props.played };
}

export type Plan = ReturnType<typeof useControls>;

function direction(from: string, to: string): string | null {
  const [a, b] = [cellOf(from), cellOf(to)];
  if (a.row === b.row && a.column !== b.column) return a.column < b.column ? "right" : "left";
  if (a.column === b.column && a.row !== b.row) return a.row < b.row ? "down" : "up";
  return null;
}
