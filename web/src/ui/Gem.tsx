import type { ComponentChildren } from "preact";
import { type Cut, facets, SHADES } from "./gemCuts";
import { memo } from "./memo";

export { CUTS, type Cut } from "./gemCuts";

/** Where a piece sits inside an `<svg>`: its centre and its width. */
export interface Placed {
  x?: number;
  y?: number;
  size?: number;
}

/** The transform that puts art drawn from -50 to 50 in its place. */
export function place({ x = 0, y = 0, size = 100 }: Placed): string {
  return `translate(${x} ${y}) scale(${size / 100})`;
}

/** A colour token's name, such as "red", as CSS. Any other CSS colour passes through. */
export function paint(colour: string): string {
  return /^[a-z]+$/.test(colour) ? `var(--${colour}, ${colour})` : colour;
}

/** A faceted gem, for use inside an `<svg>` or a `Piece`. */
export const Gem = memo((props: Placed & { colour: string; cut?: Cut }) => {
  const { outline, table, glint, shades } = facets(props.cut ?? "round");
  return (
    <g transform={place(props)} stroke-linejoin="round">
      <path d={outline} fill={paint(props.colour)} stroke="#10002a66" stroke-width="3" />
      {/* Plain `opacity` would make each facet a layer for the browser to sort in every frame. */}
      {SHADES.map(([fill, opacity], i) => (
        <path key={i} d={shades[i]} fill={fill} fill-opacity={opacity} />
      ))}
      <path d={table} fill="#ffffff1f" stroke="#ffffff73" stroke-width="1.5" />
      <path d={glint} fill="#ffffff30" />
    </g>
  );
});

interface PieceProps {
  /** Pixels, or a CSS length. */
  size?: number | string;
  /** What a screen reader calls it; without one it is decoration. */
  label?: string;
  class?: string;
  children: ComponentChildren;
}

/** Puts one `Gem`, `Die` or `SeatMark` among HTML. */
export function Piece({ size = "1.25em", label, class: extra = "", children }: PieceProps) {
  const length = typeof size === "number" ? `${size}px` : size;
  return (
    <svg
      class={`piece ${extra}`}
      viewBox="-52 -52 104 104"
      style={{ width: length, height: length }}
      role="img"
      aria-label={label}
      aria-hidden={label === undefined}
    >
      {children}
    </svg>
  );
}
