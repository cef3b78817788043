/** What never changes in the farmyard: grass, soil, the coop with its ramps, and the farmer. */

import { range } from "../../numbers";
import { memo } from "../../ui";
import { CELL } from "../squares";
import { COOP, centre, EDGE, MARGIN } from "./geometry";
import type { Components } from "./model";

export const Scenery = memo(({ components }: { components: Components }) => {
  const { rows, columns, ramps } = components;
  const [width, height] = [columns * CELL, rows * CELL];
  return (
    <g>
      <rect
        class="hens-grass"
        x={-EDGE - 4}
        y={-COOP}
        width={width + EDGE + MARGIN + 4}
        height={height + COOP + EDGE + 4}
        rx="26"
      />
      <rect class="hens-bed" x="-7" y="-7" width={width + 14} height={height + 14} rx="14" />
      {range(rows * columns).map((index) => {
        const [column, row] = [index % columns, Math.floor(index / columns)];
        return (
          <g key={index}>
            <rect
              class={(row + column) % 2 ? "hens-soil hens-soil-odd" : "hens-soil"}
              x={column * CELL + 2}
              y={row * CELL + 2}
              width={CELL - 4}
              height={CELL - 4}
              rx="11"
            />
            <path
              class="hens-furrow"
              d={`M${column * CELL} ${row * CELL}${FURROWS[(index * 5 + row) % FURROWS.length]}`}
            />
          </g>
        );
      })}
      <Coop width={width} />
      {ramps.map((ramp) => (
        <g key={ramp} transform={`translate(${centre(ramp).x} 0)`}>
          <path class="hens-plank" d="M-23-28h46l5 42h-56z" />
          <path class="hens-rung" d="M-19-17h38M-20-6h40M-21 5h42" />
        </g>
      ))}
      <Farmer x={-EDGE / 2 - 3} y={height + EDGE / 2 + 2} />
    </g>
  );
});

const FURROWS = [
  "m18 76h14m34-50h12",
  "m22 24h10m26 56h18",
  "m70 70h11m-65-26h8",
  "m40 84h13m21-44h7",
];

function Coop({ width }: { width: number }) {
  const [left, right] = [34, width - 34];
  return (
    <g stroke-linejoin="round">
      <rect class="hens-barn" x={left} y="-104" width={right - left} height="82" rx="4" />
      <rect
        class="hens-loft"
        x={left + 16}
        y="-100"
        width={right - left - 32}
        height="74"
        rx="12"
      />
      <path
        class="hens-straw"
        d={`M${left + 18} -26v-9${"l7-9 4 9 8-7 3 7".repeat(Math.floor((right - left - 36) / 22))}v9z`}
      />
      <path class="hens-roof" d={`M${left - 20} -98l22-21H${right - 2}l22 21z`} />
      <rect class="hens-plank" x={left - 6} y="-29" width={right - left + 12} height="9" rx="4" />
    </g>
  );
}

function Farmer({ x, y }: { x: number; y: number }) {
  return (
    <g transform={`translate(${x} ${y})`} stroke="#3a1f1a" stroke-width="2" stroke-linejoin="round">
      <path d="M-21 33q0-21 21-21t21 21z" fill="#3f6fb5" />
      <circle cy="0" r="16" fill="#f2c39b" />
      <path d="M-29-6q29-10 58 0-6-9-14-10Q12-30 0-30t-15 14q-8 1-14 10z" fill="#f0c94f" />
      <path d="M-6 0v1M6 0v1M-6 7q6 5 12 0" fill="none" stroke-width="2.6" stroke-linecap="round" />
    </g>
  );
}

/** The feed bag, with how many gems it holds. */
export function Sack({ gems }: { gems: number }) {
  return (
    <g transform={`translate(${-EDGE / 2 + 4} ${-COOP / 2 - 2})`}>
      <path
        class="hens-sack"
        d="M-13-22l-8-17q21 7 42 0l-8 17Q36-4 35 22q-1 17-35 17t-35-17q-1-26 22-44z"
      />
      <path d="M-15-22h30" stroke="#7a3a22" stroke-width="6" stroke-linecap="round" />
      <text y="24" class="hens-sack-count">
        {gems}
      </text>
    </g>
  );
}
