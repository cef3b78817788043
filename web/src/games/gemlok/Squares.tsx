import { range } from "../../numbers";
import { paint } from "../../ui";
import type { SeatColour } from "../contract";
import { CELL, columnName } from "../squares";
import { Jewel } from "./art";
import { centre, gemOn, squareAt } from "./geometry";
import type { Components, Square } from "./model";

/** The room around the squares, for their letters and numbers. */
export const MARGIN = 50;

/** From the middle of a square to just outside each side of the board, clockwise from row 1. */
const OUTWARD = ["0 53", "-53 0", "0 -53", "53 0"];

/** A line along the outside of a seat's starting squares. */
function edge(components: Components, side: number, home: Square[]): string {
  const [first, last] = [home[0], home.at(-1)].map((square) => centre(components, square ?? "a1"));
  if (!first || !last) return "";
  const [x, y] = [last.x - first.x, last.y - first.y];
  const [overX, overY] = [Math.sign(x) * 44, Math.sign(y) * 44];
  return `M${first.x - overX} ${first.y - overY}m${OUTWARD[side]}l${x + 2 * overX} ${y + 2 * overY}`;
}

/** All of the board that never changes. */
export function Squares({
  components,
  colours,
}: {
  components: Components;
  colours: SeatColour[];
}) {
  const { columns, rows, points } = components;
  const [width, height] = [columns * CELL, rows * CELL];
  const cells = range(rows).flatMap((row) => range(columns).map((column) => ({ column, row })));
  const tiles = (parity: number) =>
    cells
      .filter(({ column, row }) => (column + row) % 2 === parity)
      .map(({ column, row }) => `M${column * CELL + 8} ${row * CELL + 8}h84v84h-84z`)
      .join("");
  return (
    <g>
      <radialGradient id="gemlok-glow">
        <stop offset="0" stop-color="#ffd98a" stop-opacity="0.3" />
        <stop offset="1" stop-color="#ffd98a" stop-opacity="0" />
      </radialGradient>
      <path class="gemlok-tiles" d={tiles(0)} />
      <path class="gemlok-tiles gemlok-tiles-dark" d={tiles(1)} />
      <circle
        cx={width / 2}
        cy={height / 2}
        r={Math.min(width, height) * 0.4}
        fill="url(#gemlok-glow)"
      />
      {components.seats.map(({ side, home }, seat) => (
        <path
          key={side}
          class="gemlok-edge"
          d={edge(components, side, home)}
          stroke={paint(colours[seat] ?? "blue")}
        />
      ))}
      {cells.map((cell) => {
        const square = squareAt(components, cell);
        const [gem, { x, y }] = [gemOn(components, square), centre(components, square)];
        if (gem === 0) return null;
        return (
          <g key={square}>
            <Jewel gem={gem} x={x - 4} y={y - 4} size={62 + gem * 2.4} />
            <text class="gemlok-worth" x={x + 45} y={y + 43}>
              {points[gem]}
            </text>
          </g>
        );
      })}
      <g class="gemlok-names">
        {range(columns).map((column) => (
          <text key={column} x={(column + 0.5) * CELL} y={height + 37}>
            {columnName(column)}
          </text>
        ))}
        {range(rows).map((row) => (
          <text key={`row${row}`} x={-MARGIN / 2 - 3} y={(row + 0.5) * CELL + 11}>
            {rows - row}
          </text>
        ))}
      </g>
    </g>
  );
}
