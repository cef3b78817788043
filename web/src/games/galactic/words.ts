/** The game's things in words, for labels, explanations and the screen reader. */

import { t } from "../../i18n";
import { signed } from "../../numbers";
import { explain } from "../../ui";
import type { ElementName } from "./art";
import type { Dig } from "./digs";
import { namesOf } from "./elements";
import { span } from "./geometry";
import type { Components, Goal, Mine, Pattern, Preview, Shape, Sheet } from "./model";

export function elementName(element: ElementName): string {
  return t(`galactic.element.${element}`);
}

function elementList(elements: ElementName[]): string {
  return elements.map(elementName).join(", ");
}

function elementHelp(components: Components, name: ElementName): string {
  const element = components.elements.indexOf(name);
  const isMetal = components.tracks[element]?.kind === "metal";
  return t(`galactic.help.${isMetal ? "metal" : name}`, {
    points: (components.points[element] ?? []).join(", "),
    number: name === "gold" ? components.purchase_at : components.gems_needed,
    each: components.unused_uranium,
    elements: elementList(
      namesOf(components, name === "gold" ? components.purchases : components.multipliers),
    ),
  });
}

export function explainElement(
  anchor: Element,
  components: Components,
  element: ElementName,
): void {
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
export function outcomeText(components: Components, sheet: Sheet, preview: Preview): string {
  const listed = (elements: number[]) => ({ elements: elementList(namesOf(components, elements)) });
  const { collects, wastes, destroys, completes, earns, points } = preview;
  const goals = completes?.flatMap((index) => sheet.goals[index] ?? []).map(goalName);
  const parts = [
    t("galactic.fits"),
    collects && t("galactic.why.collects", listed(collects)),
    goals && t("galactic.why.completes", { goals }),
    earns && t("galactic.why.earns", { count: earns.length }),
    destroys && t("galactic.would.destroy", listed(destroys)),
    wastes && t("galactic.would.waste", listed(wastes)),
    points && t("galactic.would.score", { points: signed(points) }),
  ];
  return parts.filter(Boolean).join("; ");
}

export function total(mine: Mine): number {
  return mine.points.reduce((sum, points) => sum + points, 0);
}
