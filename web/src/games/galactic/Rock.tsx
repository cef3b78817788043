/** The asteroid's layers, from the rock up to the piece that hovers over it. */

import { memo } from "../../ui/memo";
import type { Mark } from "../offers";
import { CELL, columnName } from "../squares";
import { ElementArt } from "./art";
import { type Dig, readDig } from "./digs";
import { area, border, centre, grip, readSquare, squareName } from "./geometry";
import type { Shape, Sheet, Side } from "./model";

const TURNS: Record<Side, number> = { top: 0, right: 90, bottom: 180, left: 270 };

/** What is printed on a sheet, apart from the bonuses. */
export const Rock = memo(({ sheet }: { sheet: Sheet }) => {
  const ground = Object.keys(sheet.ground).map(readSquare);
  const body = area([...ground, ...sheet.boulders.map(readSquare)]);
  return (
    <g>
      <path class="galactic-crust" d={body} transform="translate(0 10)" />
      <path class="galactic-body" d={body} />
      {ground.map(([row, column]) => (
        <rect
          key={`${row} ${column}`}
          class={`galactic-tile galactic-tile-${((row * row * 5 + column * column * 3 + row * column) % 7) % 3}`}
          x={column * CELL + 3}
          y={row * CELL + 3}
          width={CELL - 6}
          height={CELL - 6}
          rx="13"
        />
      ))}
      <path class="galactic-pit" d={area(sheet.boulders.map(readSquare), -3)} />
      {Object.entries(sheet.ground).map(
        ([name, element]) =>
          element !== null && (
            <ElementArt key={name} element={element} {...centre(readSquare(name))} size={78} />
          ),
      )}
      <g class="galactic-coordinates">
        {Array.from({ length: sheet.columns }, (_, column) => (
          <text key={column} x={(column + 0.5) * CELL} y="-48">
            {columnName(column)}
          </text>
        ))}
        {Array.from({ length: sheet.rows }, (_, row) => (
          <text key={row} x="-58" y={(row + 0.5) * CELL + 11}>
            {row + 1}
          </text>
        ))}
      </g>
    </g>
  );
});

/** The open edges, as lit ramps. They beckon while a piece has to start on one. */
export const Openings = memo(({ sheet, calling }: { sheet: Sheet; calling: boolean }) => {
  return (
    <g class={calling ? "galactic-openings galactic-calling" : "galactic-openings"}>
      {Object.entries(sheet.openings).map(([name, side]) => {
        const { x, y } = centre(readSquare(name));
        return (
          <g key={name} transform={`translate(${x} ${y}) rotate(${TURNS[side]})`}>
            <rect x="-50" y="-80" width="100" height="31" />
            <path d="m-34-72 12 14 12-14m20 0 12 14 12-14" />
          </g>
        );
      })}
    </g>
  );
});

/** A dug piece. What lay under it still shows faintly. `fresh` ones belong to the latest round. */
export const Tunnel = memo(
  ({ sheet, entry, fresh }: { sheet: Sheet; entry: string; fresh: boolean }) => {
    const dig = readDig(entry);
    const shape = area(dig.squares, 17);
    const kind = dig.exploded ? "blast" : /\d/.test(dig.mark) ? "pattern" : "bonus";
    const under = (square: Dig["squares"][number]) => sheet.ground[squareName(square)] ?? null;
    const plain = dig.squares.filter((square) => under(square) === null);
    const marked = grip(plain.length ? plain : dig.squares);
    return (
      <g
        class={`galactic-dig galactic-dig-${kind}`}
        data-dig={dig.key}
        data-fresh={fresh || undefined}
      >
        <path class="galactic-dig-rim" d={shape} />
        <path class="galactic-dig-floor" d={shape} />
        {dig.squares.map((square) => {
          const [element, at] = [under(square), centre(square)];
          return (
            <g key={String(square)}>
              {element !== null && square !== marked && !dig.exploded && (
                <g opacity="0.4">
                  <ElementArt element={element} {...at} size={46} />
                </g>
              )}
              {dig.exploded && <path class="galactic-cross" d={cross(at, 19)} />}
            </g>
          );
        })}
        {!dig.exploded && (
          <text x={centre(marked).x} y={centre(marked).y + 19}>
            {dig.mark}
          </text>
        )}
        {dig.flown && <Rocket x={centre(marked).x + 30} y={centre(marked).y - 30} size={44} />}
      </g>
    );
  },
);

function cross({ x, y }: { x: number; y: number }, reach: number): string {
  const side = 2 * reach;
  return `M${x - reach} ${y - reach}l${side} ${side}m0 ${-side}l${-side} ${side}`;
}

export function Rocket({ x = 0, y = 0, size = 100 }) {
  return (
    <g
      transform={`translate(${x} ${y}) scale(${size / 100}) rotate(45)`}
      stroke="#1d1233"
      stroke-width="5"
      stroke-linejoin="round"
    >
      <path d="M-11 28 0 58l11-30z" fill="#ffb02e" />
      <path d="M-16 2-34 26v14l22-12h24l22 12v-14l-18-24z" fill="#f2373f" />
      <path d="M0-56q30 30 14 84h-28q-16-54 14-84z" fill="#f4f1fb" />
      <circle cy="-14" r="9" fill="#52c8f2" />
    </g>
  );
}

interface GhostProps {
  squares: Shape;
  state: "fits" | "refused" | Mark;
  explodes?: boolean;
}

/** A piece that is not placed yet. One that does not fit is dashed and struck through. */
export function Ghost({ squares, state, explodes }: GhostProps) {
  const look = `galactic-ghost galactic-ghost-${state} ${state}`;
  return (
    <g class={look} data-squares={squares.map(squareName).join(" ")}>
      <path class="galactic-ghost-fill" d={area(squares)} />
      <path class="galactic-ghost-shadow" d={border(squares)} />
      <path class="galactic-ghost-line" d={border(squares)} />
      {squares.map((square) => {
        const { x, y } = centre(square);
        const mark = state === "refused" ? `M${x - 26} ${y + 26}l52-52` : cross({ x, y }, 26);
        return (
          (state === "refused" || explodes) && (
            <path key={String(square)} class="galactic-ghost-mark" d={mark} />
          )
        );
      })}
    </g>
  );
}
