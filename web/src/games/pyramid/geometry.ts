/**
 * The pyramid in space, and its picture.
 *
 * On a triangle the cubes stand on a corner, each in the hollow of three others. From above, or
 * from up to 35 degrees aside, no hollow can then be hidden, and each shows one face of every cube
 * that carries it. On a square the cubes lie flat.
 */

import type { Point } from "../../ui";
import type { Shape, Spot } from "./model";

/** To the right, toward the viewer, and up. A cube's edge is 1. */
type Vector = readonly [number, number, number];

/** The length of a cube's edge in the picture's units. */
export const EDGE = 100;

export interface Face {
  /** Takes the square from -50 to 50 to the face, with its corner (-50, -50) nearest the eye. */
  transform: string;
  /** From 0 in the shade to 1 in full light. */
  light: number;
  /** From 0 edge-on to 1 square to the eye. */
  facing: number;
}

const LEAN = Math.sqrt(2 / 3);
const RISE = Math.sqrt(1 / 3);
const AXES: Record<Shape, [Vector, Vector, Vector]> = {
  triangle: [
    [0, LEAN, RISE],
    [Math.SQRT1_2, -LEAN / 2, RISE],
    [-Math.SQRT1_2, -LEAN / 2, RISE],
  ],
  square: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
};
const VIEWS = { triangle: { tilt: 0.3, yaw: 0 }, square: { tilt: 0.36, yaw: Math.PI / 4 } };
const SIDES: Record<Shape, number> = { triangle: 3, square: 4 };
const LAMP: Vector = [-0.55, -0.25, 0.8];

const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** The sum of the axes, each times its weight. */
function blend(axes: Vector[], weights: number[]): Vector {
  const part = (i: 0 | 1 | 2) => axes.reduce((sum, v, n) => sum + v[i] * (weights[n] ?? 0), 0);
  return [part(0), part(1), part(2)];
}

export function polygon(points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}Z`;
}

export class Camera {
  private readonly tilt: number;
  private readonly axes: Vector[];
  /** The axes, each pointing to the cube's visible side. */
  private readonly front: Vector[];

  /** `turns` counts the sides by which the board has been turned, and may be a fraction. */
  constructor(
    readonly shape: Shape,
    turns = 0,
    tilt = VIEWS[shape].tilt,
  ) {
    const yaw = VIEWS[shape].yaw + (turns * 2 * Math.PI) / SIDES[shape];
    const [cos, sin] = [Math.cos(yaw), Math.sin(yaw)];
    this.tilt = tilt;
    this.axes = AXES[shape].map(([x, y, z]) => [x * cos - y * sin, x * sin + y * cos, z]);
    this.front = this.axes.map((axis) => blend([axis], [this.depth(axis) < 0 ? -1 : 1]));
  }

  project([x, y, z]: Vector): Point {
    return { x: x * EDGE, y: (y * Math.cos(this.tilt) - z * Math.sin(this.tilt)) * EDGE };
  }

  /** Rises toward the eye. */
  depth([, y, z]: Vector): number {
    return y * Math.sin(this.tilt) + z * Math.cos(this.tilt);
  }

  centre([layer, row, position]: Spot, side: number): Vector {
    const across = side - layer + 1;
    if (this.shape === "square") {
      return blend(this.axes, [position - (across + 1) / 2, row - (across + 1) / 2, layer]);
    }
    return blend(this.axes, [row - across, position - row, 1 - position]);
  }

  /** The three faces that the eye sees of a cube at the origin. */
  faces(): Face[] {
    return this.front.map((_, n) => this.face(n, 0.5));
  }

  /** The faces on which a cube at the origin rests. */
  floor(): Face[] {
    return (this.shape === "square" ? [2] : [0, 1, 2]).map((n) => this.face(n, -0.5));
  }

  /** The floor in one part for each cube under it, in the order of `Place.under`. */
  footings(): Face[] {
    if (this.shape === "triangle") return this.floor();
    const floor = this.face(2, -0.5);
    return [0, 1, 2, 3].map((n) => {
      const { x, y } = this.project(
        blend(this.axes, [(n % 2) / 2 - 0.25, (n >> 1) / 2 - 0.25, -0.25]),
      );
      return { ...floor, transform: `translate(${x} ${y}) scale(.5) ${floor.transform}` };
    });
  }

  outline(): Point[] {
    const signs = ["+--", "++-", "-+-", "-++", "--+", "+-+"];
    return signs.map((corner) => this.corner(corner));
  }

  /** The outline of `floor`. */
  footprint(): Point[] {
    if (this.shape === "triangle") return this.outline();
    return ["---", "+--", "++-", "-+-"].map((corner) => this.corner(corner));
  }

  /** The corners of the plate under a board, lowered by `drop`. */
  plate(side: number, drop: number): Point[] {
    const [low, high] = this.shape === "square" ? [0.45, side + 0.55] : [-0.1, side + 0.55];
    const spots: Spot[] =
      this.shape === "square"
        ? [
            [1, low, low],
            [1, low, high],
            [1, high, high],
            [1, high, low],
          ]
        : [
            [1, low, 0.45],
            [1, high, 0.45],
            [1, high, high + 0.55],
          ];
    return spots.map((spot) => {
      const [x, y, z] = this.centre(spot, side);
      return this.project([x, y, z - drop - (this.shape === "square" ? 0.5 : 0.1)]);
    });
  }

  /** A corner of a cube at the origin, by its side of each visible axis. */
  corner(signs: string): Point {
    const weights = [...signs].map((sign) => (sign === "+" ? 0.5 : -0.5));
    return this.project(blend(this.front, weights));
  }

  private face(n: number, out: number): Face {
    const axis = (step: number) => this.front[(n + step) % 3] as Vector;
    const [u, v] = [this.project(axis(1)), this.project(axis(2))];
    const middle = this.project(blend([axis(0)], [out]));
    const scaled = [u.x, u.y, v.x, v.y].map((part) => (-part / EDGE).toFixed(3));
    return {
      transform: `matrix(${scaled.join(" ")} ${middle.x.toFixed(1)} ${middle.y.toFixed(1)})`,
      light: Math.max(0, Math.min(1, 0.12 + 0.9 * dot(axis(0), LAMP))),
      facing: this.depth(axis(0)),
    };
  }
}
