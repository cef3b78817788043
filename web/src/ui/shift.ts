import type { Point } from "./drag";

/**
 * A keyframe's `translate` for something in a scene. It is in percent, since WebKit multiplies pixels
 * by the page's zoom even there. At rest, use the attribute `transform` for the same reason.
 */
export function shift(element: SVGElement, { x, y }: Point): string {
  const { width = 1, height = 1 } = element.ownerSVGElement?.viewBox.baseVal ?? {};
  return `translate(${(100 * x) / width}%, ${(100 * y) / height}%)`;
}
