/** Which offers a selection leaves, and where on the board each of them is tapped. */

import type { Offer, View } from "./model";

export interface Selection {
  /** The face of the chosen die. */
  die: number | null;
  /** The Power Chicken is to be used. */
  power: boolean;
  gem: string | null;
  /** The scratch die that Farmer's Favorite is to move. */
  from: string | null;
}

export interface Target {
  kind: "go" | "push" | "eat" | "fight";
  /** More than one means that the player is asked which. */
  offers: Offer[];
}

/** The powers that are switched on by their card, and then aimed on the board. */
export function isAimed(offer: Offer): boolean {
  const { card, kind } = offer;
  if (kind === "walk") return card !== undefined;
  return kind === "power" && ["hungry", "farmers_favorite", "clever"].includes(card ?? "");
}

export function selected(offers: Offer[], { die, power, gem, from }: Selection): Offer[] {
  return offers.filter((offer) => {
    if (isAimed(offer) !== power && offer.kind !== "pass") return false;
    if (offer.old_line) return offer.old_line === from;
    if (["walk", "scratch", "fight", "discard"].includes(offer.kind)) return offer.die === die;
    const placing = ["place", "replace", "aside"].includes(offer.kind) || offer.card === "picky";
    return !placing || offer.gem === gem;
  });
}

export function squareTargets(offers: Offer[], view: View): Map<string, Target> {
  const targets = new Map<string, Target>();
  function add(square: string | null | undefined, kind: Target["kind"], offer: Offer) {
    if (!square) return;
    targets.set(square, { kind, offers: [...(targets.get(square)?.offers ?? []), offer] });
  }
  for (const offer of offers) {
    if (offer.kind === "walk") {
      add(offer.path?.at(-1), offer.eats?.length ? "eat" : "go", offer);
      add(offer.bumps, "push", offer);
    } else if (offer.kind === "push") {
      add(offer.slides_to, "push", offer);
    } else if (offer.kind === "fight") {
      add(view.hens[offer.rival ?? -1]?.square, "fight", offer);
    } else if (offer.kind === "power") {
      add(offer.square, "eat", offer);
    }
  }
  for (const target of targets.values()) {
    if (target.kind !== "push" && target.offers[0]?.kind === "walk") {
      target.offers = differentWalks(target.offers, view);
    }
  }
  return targets;
}

/** Of several walks to one square, only Eat-and-Run cares which: by the gems that they pass. */
function differentWalks(walks: Offer[], view: View): Offer[] {
  const hen = view.hens[view.turn ?? -1];
  const snatches = hen?.card === "eat_and_run" && !hen.used;
  const calm = walks.filter((walk) => !walk.bumps);
  const passed = (walk: Offer) => (snatches ? walk.path?.filter((at) => view.feed[at]).join() : "");
  return (calm.length > 0 ? calm : walks).filter(
    (walk, index, all) => all.findIndex((other) => passed(other) === passed(walk)) === index,
  );
}
