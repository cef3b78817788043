/** Keeps every die in its place while it is locked, so that quick taps land where they were aimed. */

export interface Slot {
  face: number;
  locked: boolean;
}

/** The faces with one of each of `taken` left out. */
export function without(faces: number[], taken: number[]): number[] {
  const left = [...faces];
  for (const face of taken) {
    if (left.includes(face)) left.splice(left.indexOf(face), 1);
  }
  return left;
}

/**
 * `kept` were locked before this roll and come first. `tapped` are the places locked since, which
 * the table may not have heard of yet; locks that were made elsewhere take the first die that fits.
 */
export function slotsOf(
  dice: number[],
  locked: number[],
  kept: number[],
  tapped: number[],
): Slot[] {
  const slots = [...kept, ...without(dice, kept)].map((face, index) => ({
    face,
    locked: index < kept.length || tapped.includes(index),
  }));
  const shown = slots.filter((slot) => slot.locked).map((slot) => slot.face);
  for (const face of without(locked, shown)) {
    const slot = slots.find((each) => each.face === face && !each.locked);
    if (slot) slot.locked = true;
  }
  return slots;
}
