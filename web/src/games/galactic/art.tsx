/** The fifteen elements. Each has an outline of its own, so none is known by its colour alone. */

import type { ComponentChildren } from "preact";
import { Gem, Piece, type Placed, place } from "../../ui/Gem";
import { memo } from "../../ui/memo";

const INK = "#1d1233";

function Solid({ d, fill, shine }: { d: string; fill: string; shine?: string }) {
  return (
    <>
      <path d={d} fill={fill} fill-rule="evenodd" stroke={INK} stroke-width="5" />
      {shine && <path d={shine} fill="none" stroke="#fffc" stroke-width="5" />}
    </>
  );
}

function disc(x: number, y: number, r: number): string {
  return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

/** A closed path through `count` points around the centre, at the radii given in turn. */
function spokes(count: number, radii: number[]): string {
  const points = Array.from({ length: count }, (_, i) => {
    const [angle, radius] = [(i / count) * 2 * Math.PI, radii[i % radii.length] ?? 0];
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(-radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${points.join("L")}z`;
}

function rimmed(outline: string, gem: ComponentChildren) {
  return (
    <>
      <path d={outline} fill={INK} stroke={INK} stroke-width="6" />
      {gem}
    </>
  );
}

const ART = {
  rhodium: () => <Solid d={spokes(6, [46]) + disc(0, 0, 17)} fill="#f08fa8" shine="M-29-17 0-34" />,
  titanium: () => (
    <Solid d="M-40-40h80v26h-25v56h-30v-56h-25z" fill="#7fa6d6" shine="M-30-30h40M-5-12v26" />
  ),
  platinum: () => (
    <Solid
      d={spokes(24, [47, 47, 33, 33]) + disc(0, 0, 12)}
      fill="#e4e8ee"
      shine="M-22-6a23 23 0 0 1 14-16"
    />
  ),
  gold: () => (
    <>
      <Solid d="M-27-28h54l20 58h-94z" fill="#f0a81c" />
      <path d="M-25-25h50l7 22h-64z" fill="#ffe07a" />
      <path d="M-30 8-34 20" stroke="#fff6cf" stroke-width="5" />
    </>
  ),
  diamond: () => (
    <>
      <Solid d="M-27-36h54l20 26-47 54-47-54z" fill="#8fe6ff" />
      <path d="M-15-10h30l-15 48zM-25-33h25l-15 23zM0-33h25l-10 23z" fill="#effdff" />
      <path d="M15-10h28l-41 48z" fill="#3fb4e6" />
    </>
  ),
  stellarite: () =>
    rimmed(
      "M0-46 16-19 47-11 26 13 29 44 0 32-29 44-26 13-47-11-16-19z",
      <Gem cut="star" colour="#ff8f2e" size={94} />,
    ),
  getterite: () =>
    rimmed(
      "M-31-39h62l8 8v62l-8 8h-62l-8-8v-62z",
      <>
        <Gem cut="square" colour="#14b56f" size={90} />
        <path d="M-5-17-9 17M9-17 5 17M-16-7h33M-17 7h33" stroke="#fff" stroke-width="6" />
      </>,
    ),
  space_pearls: () => (
    <>
      <Solid d={disc(0, -20, 24)} fill="#ffe3f4" shine="M-12-24q2-9 11-10" />
      <Solid d={disc(-23, 19, 24)} fill="#ffd0ea" shine="M-35 15q2-9 11-10" />
      <Solid d={disc(23, 19, 24)} fill="#e9dcff" shine="M11 15q2-9 11-10" />
    </>
  ),
  nebulite: () => (
    <Solid
      d="M-26 34a21 21 0 0 1-6-41 28 28 0 0 1 54-11 26 26 0 0 1 0 52z"
      fill="#a45cf5"
      shine="M-4 6q6-3 3-9-7-7-15 1-7 12 6 20 16 6 25-10"
    />
  ),
  crescentite: () => (
    <Solid
      d="M10-45a46 46 0 1 0 33 65 37 37 0 0 1-33-65z"
      fill="#2fd6c8"
      shine="M-29-14q-6 14 0 27"
    />
  ),
  linearite: () => (
    <g transform="rotate(45)">
      <Solid d="M0-58 16-42v84l-16 16-16-16v-84z" fill="#3f6dff" />
      <path d="M0-54-13-41v82l13 13z" fill="#a9c0ff" />
    </g>
  ),
  boulderite: () =>
    rimmed("M0-42 44-10 27 41h-54l-17-51z", <Gem cut="pentagon" colour="#b9743f" size={92} />),
  lithium: () => (
    <>
      <Solid d="M-11-47h22v10h16v83h-54v-83h16z" fill="#b7ee45" />
      <path d="M7-26-15 9h13l-5 26 22-37h-13z" fill={INK} />
    </>
  ),
  explodium: () => (
    <>
      <Solid d={spokes(16, [50, 27, 43, 27])} fill="#f2373f" />
      <path d={spokes(12, [22, 12])} fill="#ffe36b" />
    </>
  ),
  uranium: () => (
    <>
      <Solid d={disc(0, 0, 44)} fill="#ffe93d" />
      {[0, 120, 240].map((turn) => (
        <path
          key={turn}
          d="M-7 12-18 31a36 36 0 0 0 36 0l-11-19z"
          transform={`rotate(${turn})`}
          fill={INK}
        />
      ))}
      <circle r="7" fill={INK} />
    </>
  ),
};

export type ElementName = keyof typeof ART;

type Which = { element: ElementName };

/** An element, for use inside an `<svg>`. */
export const ElementArt = memo(({ element, ...at }: Which & Placed) => {
  return (
    <g transform={place(at)} stroke-linejoin="round" stroke-linecap="round">
      {ART[element]()}
    </g>
  );
});

/** An element among HTML. Without a label it is decoration. */
export function ElementIcon(props: Which & { size?: number | string; label?: string }) {
  return (
    <Piece size={props.size} label={props.label}>
      <ElementArt element={props.element} />
    </Piece>
  );
}
