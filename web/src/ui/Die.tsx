import type { ComponentChildren } from "preact";
import { type Placed, paint, place } from "./Gem";

/** The places of a 3 x 3 grid that each value fills. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"];

interface DieProps extends Placed {
  /** Pips up to 9, then a numeral. Leave it out to draw the face as children, from -50 to 50. */
  value?: number;
  colour?: string;
  /** The pips' colour. */
  ink?: string;
  /** The die tumbles when it appears with this, and whenever this changes. */
  roll?: string | number;
  children?: ComponentChildren;
}

/** A die, for use inside an `<svg>` or a `Piece`. */
export function Die(props: DieProps) {
  const { value, colour = "#fffaf0", roll, children } = props;
  const ink = paint(props.ink ?? "#261c3a");
  const pips = value === undefined ? "" : PIPS[value];
  return (
    <g transform={place(props)}>
      <g key={roll} class={roll === undefined ? undefined : "die-rolled"}>
        <rect x="-48" y="-48" width="96" height="98" rx="22" fill={paint(colour)} />
        <path d="M-48 22q0 21 22 21h52q22 0 22-21v6q0 22-22 22h-52q-22 0-22-22z" fill="#10002a30" />
        <path
          d="M-40-26q0-15 15-15h44"
          fill="none"
          stroke="#fff8"
          stroke-width="3"
          stroke-linecap="round"
        />
        <rect
          x="-48"
          y="-48"
          width="96"
          height="98"
          rx="22"
          fill="none"
          stroke="#10002a55"
          stroke-width="2"
        />
        {pips === undefined ? (
          <text y="17" text-anchor="middle" font-size="54" font-weight="800" fill={ink}>
            {value}
          </text>
        ) : (
          [...pips]
            .map(Number)
            .map((at) => (
              <circle
                key={at}
                cx={((at % 3) - 1) * 24}
                cy={Math.floor(at / 3) * 24 - 26}
                r="9"
                fill={ink}
              />
            ))
        )}
        {children}
      </g>
    </g>
  );
}
