import { play } from "../ui";

/** One face of each die, counted from 0. `sides` has the number of faces of each. */
export function roll(sides: number[]): number[] {
  play("roll");
  const chance = crypto.getRandomValues(new Uint32Array(sides.length));
  return sides.map((count, die) => Math.floor(((chance[die] ?? 0) / 2 ** 32) * count));
}
