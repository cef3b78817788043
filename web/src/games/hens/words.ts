/** The board's own names for things. */

import { capitalise, t } from "../../i18n";
import { signed } from "../../numbers";
import { type Offer, type Props, WILD } from "./model";

export const gemName = (gem: string) => t(`hens.gem.${gem}`);
export const gemNames = (gems: string[]) => gems.map(gemName).join(", ");
export const cardName = (card: string) => t(`hens.card.${card}`);
export const cardHelp = (card: string) => t(`hens.card.${card}.help`);
export const dieName = (face: number) => (face === WILD ? t("hens.wild") : String(face));

export function lineName(line: string): string {
  const [kind, name = ""] = line.split(" ");
  return t(`hens.${kind}`, { name });
}

/** What a face is for. */
export function purpose(face: number, rolling: boolean): string {
  if (face === WILD) return t(rolling ? "hens.ui.use.six" : "hens.wild");
  return t(face > 3 ? "hens.ui.use.scratch" : "hens.ui.use.move");
}

/** All that is on a square. */
export function describeSquare({ view, components }: Props, square: string): string {
  const seat = view.hens.findIndex((hen) => hen.square === square);
  const parts = [
    square,
    components.ramps.includes(square) && t("hens.ui.ramp"),
    seat >= 0 && t("hens.ui.hen", { seat }),
    gemNames(view.feed[square] ?? []),
  ];
  return parts.filter(Boolean).join(", ");
}

export function describeLine({ view }: Props, line: string): string {
  const mark = view.marks[line];
  const state = !mark ? "free" : "farmer" in mark ? "farmer" : "scratched";
  return capitalise(t(`hens.ui.line.${state}`, { line: lineName(line), ...mark }));
}

/** What an offer would do, in a few words. */
export function describeOffer(offer: Offer, phase: string): string {
  const values = {
    die: dieName(offer.die ?? 0),
    gem: offer.gem ? gemName(offer.gem) : "",
    gems: gemNames(offer.eats ?? offer.removes ?? []),
    seat: offer.rival ?? 0,
    square: offer.slides_to ?? offer.square ?? "",
    line: offer.line ? lineName(offer.line) : "",
    squares: offer.feeds ?? [],
    count: offer.spaces ?? 0,
    points: signed(offer.points ?? 0),
  };
  return t(`hens.do.${topic(offer, phase)}`, values);
}

function topic(offer: Offer, phase: string): string {
  if (offer.kind === "pass") return `pass.${phase}`;
  if (offer.feeds) return offer.feeds.length > 0 ? "scratch" : "scratch.nothing";
  if (offer.kind === "walk") return offer.eats?.length ? "walk.eat" : "walk";
  if (offer.kind === "power" || offer.card === "tough") return offer.card ?? "";
  return offer.kind;
}

/** A walk's ramp and steps, which tell it from others that end alike. */
export function describeRoute(offer: Offer): string {
  const steps = (offer.route ?? []).map((way) => t(`hens.ui.way.${way}`));
  return capitalise(
    [offer.square, ...steps.slice(offer.square ? 1 : 0)].filter(Boolean).join(", "),
  );
}
