/** The game's things in words, for labels, explanations and the screen reader. */

import { t } from "../../i18n";
import { explain } from "../../ui";
import type { Dig } from "./digs";
import { span } from "./shapes";
import {
  type Components,
  type Goal,
  type Mine,
  nameOf,
  type Pattern,
  type Preview,
  type Shape,
  type Sheet,
} from "./types";

export function elementName(element: number): string {
  return t(`galactic.element.${nameOf(element)}`);
}

export function elementList(elements: number[]): string {
  return elements.map(elementName).join(", ");
}

export function elementHelp(components: Components, element: number): string {
  const name = nameOf(element);
  const isMetal = name === "rhodium" || name === "titanium" || name === "platinum";
  return t(`galactic.help.${isMetal ? "metal" : name}`, {
    points: (components.points[element] ?? []).join(", "),
    number: name === "gold" ? components.purchase_at : components.gems_needed,
    each: components.unused_uranium,
    elements: elementList(name === "gold" ? components.purchases : components.multipliers),
  });
}

export function explainElement(anchor: Element, components: Components, element: number): void {
  explain(anchor, { title: elementName(element), text: elementHelp(components, element) });
}

export function goalName(goal: Goal): string {
  return t(`galactic.goal.${goal.kind}`, { name: goal.name });
}

export function goalHelp(goal: Goal, lacking: number): string {
  const values = { goal: goalName(goal), elements: elementList(goal.bonus) || "–", count: lacking };
  return t(lacking ? "galactic.goal.open" : "galactic.goal.done", values);
}

export function patternName({ die, name }: Pattern): string {
  return t(`galactic.pattern.${die}`, { face: name.slice(die.length + 1) });
}

export function shapeName(shape: Shape): string {
  const [rows, columns] = span(shape);
  return t("galactic.shape", { count: shape.length, rows, columns });
}

export function squareLabel(sheet: Sheet, name: string, dig: Dig | undefined): string {
  const element = sheet.ground[name];
  if (element === undefined) {
    return `${name}, ${t(sheet.boulders.includes(name) ? "galactic.at.boulder" : "galactic.at.space")}`;
  }
  if (dig) {
    return `${name}, ${t(dig.exploded ? "galactic.at.exploded" : "galactic.at.dug", { round: dig.round })}`;
  }
  const edge = sheet.openings[name] ? [t("galactic.at.edge")] : [];
  return [name, element === null ? t("galactic.at.rock") : elementName(element), ...edge].join(
    ", ",
  );
}

/** Everything that a placement would bring about. */
export function outcomeText(sheet: Sheet, preview: Preview): string {
  const { collects, wastes, destroys, completes, earns, points } = preview;
  const goals = completes?.flatMap((index) => sheet.goals[index] ?? []).map(goalName);
  const parts = [
    t("galactic.fits"),
    collects && t("galactic.why.collects", { elements: elementList(collects) }),
    goals && t("galactic.why.completes", { goals }),
    earns && t("galactic.why.earns", { count: earns.length }),
    destroys && t("galactic.would.destroy", { elements: elementList(destroys) }),
    wastes && t("galactic.would.waste", { elements: elementList(wastes) }),
    points && t("galactic.would.score", { points: signed(points) }),
  ];
  return parts.filter(Boolean).join("; ");
}

export function signed(points: number): string {
  return points > 0 ? `+${points}` : `−${-points}`;
}

export function total(mine: Mine): number {
  return mine.points.reduce((sum, points) => sum + points, 0);
}
