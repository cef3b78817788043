/** From the numbers that the table gives elements to their names. */

import type { ElementName } from "./art";
import type { Components, Sheet } from "./model";

export function nameOf({ elements }: Components, element: number): ElementName {
  return elements[element] as ElementName;
}

export function namesOf(components: Components, elements: number[] = []): ElementName[] {
  return elements.map((element) => nameOf(components, element));
}

export function sheetOf(components: Components, seat: number): Sheet | undefined {
  const sheet = components.sheets[components.seats[seat] ?? 0];
  if (!sheet) return undefined;
  const ground = Object.entries(sheet.ground).map(([square, element]) => [
    square,
    element === null ? null : nameOf(components, element),
  ]);
  const goals = sheet.goals.map((goal) => ({ ...goal, bonus: namesOf(components, goal.bonus) }));
  return { ...sheet, ground: Object.fromEntries(ground), goals };
}
