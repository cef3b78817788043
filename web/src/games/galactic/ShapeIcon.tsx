import { moved, span } from "./geometry";
import type { Shape, Square } from "./model";

const GAP = 0.7;

/** Pieces side by side; four or more go two to a row. */
function arrange(pieces: readonly Shape[]): Square[] {
  const across = pieces.length > 3 ? Math.ceil(pieces.length / 2) : pieces.length;
  const lowerRow = Math.max(...pieces.slice(0, across).map((piece) => span(piece)[0])) + GAP;
  let left = 0;
  return pieces.flatMap((piece, index) => {
    if (index === across) left = 0;
    const placed = moved(piece, index < across ? 0 : lowerRow, left);
    left += span(piece)[1] + GAP;
    return placed;
  });
}

interface ShapeIconProps {
  pieces: readonly Shape[];
  /** The most pixels for a square. The picture shrinks to fit its box. */
  unit?: number;
  explodes?: boolean;
}

/** A picture of a pattern or a bonus dig, in the colour of the text around it. */
export function ShapeIcon({ pieces, unit = 12, explodes }: ShapeIconProps) {
  const squares = arrange(pieces);
  const [rows, columns] = span(squares);
  return (
    <svg
      class="galactic-shape"
      viewBox={`0 0 ${columns} ${rows}`}
      width={columns * unit}
      height={rows * unit}
      aria-hidden="true"
    >
      {squares.map(([row, column]) => (
        <g key={`${row} ${column}`} transform={`translate(${column} ${row})`}>
          <rect x=".05" y=".05" width=".9" height=".9" rx=".16" fill="currentColor" />
          {explodes && <path d="m.3.3.4.4m0-.4-.4.4" stroke="#3a0d08" stroke-width=".14" />}
        </g>
      ))}
    </svg>
  );
}
