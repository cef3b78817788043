/** From 0 to just below `length`. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** Points won or lost, such as "+3" and "−2". */
export function signed(points: number): string {
  return points < 0 ? `−${-points}` : points > 0 ? `+${points}` : "0";
}
