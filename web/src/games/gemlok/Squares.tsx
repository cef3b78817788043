import { paint } from "../../ui";
import type { SeatColour } from "../contract";
import { Jewel } from "./art";
import { CELL, centre, gemOn, squareAt } from "./geometry";
import type { Components } from "./model";

/** The room around the squares, for their letters and numbers. */
export const MARGIN = 44;

function count(length: number): number[] {
  return Array.from({ length }, (_, i) => i);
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
  const cells = count(rows).flatMap((row) => count(columns).map((column) => ({ column, row })));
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
      {components.seats.flatMap(({ home }, seat) =>
        home.map((square) => {
          const { x, y } = centre(components, square);
          const fill = paint(colours[seat] ?? "blue");
          const box = { x: x - 48, y: y - 48, width: 96, height: 96, rx: 6 };
          return <rect key={square} {...box} fill={fill} opacity="0.2" />;
        }),
      )}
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
        {count(columns).map((column) => (
          <text key={column} x={(column + 0.5) * CELL} y={height + 31}>
            {String.fromCharCode(97 + column)}
          </text>
        ))}
        {count(rows).map((row) => (
          <text key={`row${row}`} x={-MARGIN / 2 + 1} y={(row + 0.5) * CELL + 11}>
            {rows - row}
          </text>
        ))}
      </g>
    </g>
  );
}
