/** The geometry of cut gems: an outline in a box from -50 to 50, and facets sorted by their light. */

type Point = readonly [number, number];

function ring(sides: number, across: number, down: number, turn = 0): Point[] {
  return Array.from({ length: sides }, (_, i) => {
    const angle = ((i + turn) / sides) * 2 * Math.PI;
    return [across * Math.sin(angle), -down * Math.cos(angle)];
  });
}

/** A symmetric outline from its right half, given clockwise as x, y, x, y, ... */
function mirrored(...half: number[]): Point[] {
  const right = half.flatMap((x, i): Point[] => (i % 2 ? [] : [[x, half[i + 1] ?? 0]]));
  const left = right.filter(([x]) => x > 0).map(([x, y]): Point => [-x, y]);
  return [...right, ...left.reverse()];
}

const OUTLINES = {
  round: ring(10, 48, 48),
  oval: ring(10, 38, 49),
  square: mirrored(34, -43, 43, -34, 43, 34, 34, 43),
  emerald: mirrored(20, -48, 35, -33, 35, 33, 20, 48),
  hexagon: ring(6, 49, 49),
  pentagon: ring(5, 50, 50).map(([x, y]): Point => [x, y + 4]),
  triangle: mirrored(7, -44, 49, 30, 42, 42),
  diamond: mirrored(0, -50, 42, 0, 0, 50),
  marquise: mirrored(0, -50, 22, -27, 30, 0, 22, 27, 0, 50),
  pear: mirrored(0, -50, 24, -20, 37, 12, 27, 38, 0, 49),
  heart: mirrored(0, -26, 16, -42, 37, -40, 49, -18, 38, 12, 0, 47),
  star: ring(10, 52, 52).map(([x, y], i): Point => (i % 2 ? [x * 0.56, y * 0.56 + 4] : [x, y + 4])),
} satisfies Record<string, Point[]>;

export type Cut = keyof typeof OUTLINES;
export const CUTS = Object.keys(OUTLINES) as Cut[];

/** From the brightest facets to the darkest: what is laid over the gem's colour. */
export const SHADES = [
  ["#fff", 0.55],
  ["#fff", 0.3],
  ["#fff", 0.08],
  ["#10002a", 0.16],
  ["#10002a", 0.34],
] as const;

export interface Facets {
  outline: string;
  table: string;
  glint: string;
  /** One path for each of SHADES. */
  shades: string[];
}

const TABLE = 0.54;
const STEP_CUTS: readonly Cut[] = ["square", "emerald", "hexagon", "diamond", "triangle", "star"];
const cache = new Map<Cut, Facets>();

function path(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z`;
}

/** The shade of a facet along the edge from `a` to `b`, lit from the upper left. */
function shadeOf(a: Point, b: Point, shift: number): number {
  const [outX, outY] = [b[1] - a[1], a[0] - b[0]];
  const away = (outX * 0.55 + outY * 0.83) / Math.hypot(outX, outY);
  return Math.max(0, Math.min(SHADES.length - 1, Math.round(2 + away * 1.9 + shift)));
}

function cutFacets(cut: Cut): Facets {
  const outer: Point[] = OUTLINES[cut];
  const at = (i: number) => outer[i % outer.length] ?? ([0, 0] as const);
  const middle = outer.reduce((sum, [, y]) => sum + y, 0) / outer.length;
  const inward = ([x, y]: Point): Point => [x * TABLE, middle + (y - middle) * TABLE];
  const between = (i: number) =>
    inward([(at(i)[0] + at(i + 1)[0]) / 2, (at(i)[1] + at(i + 1)[1]) / 2]);
  const stepped = STEP_CUTS.includes(cut);
  const shades = SHADES.map(() => "");
  outer.forEach((a, i) => {
    const b = at(i + 1);
    if (stepped) {
      shades[shadeOf(a, b, 0)] += path([a, b, inward(b), inward(a)]);
    } else {
      shades[shadeOf(a, b, 0.6)] += path([a, b, between(i)]);
      shades[shadeOf(a, at(i + 2), -0.6)] += path([between(i), b, between(i + 1)]);
    }
  });
  const table = outer.map((point, i) => (stepped ? inward(point) : between(i)));
  const lit = table.filter(([x, y]) => x + y - middle <= 4);
  return { outline: path(outer), table: path(table), glint: path(lit), shades };
}

export function facets(cut: Cut): Facets {
  const found = cache.get(cut) ?? cutFacets(cut);
  cache.set(cut, found);
  return found;
}
