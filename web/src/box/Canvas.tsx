import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { columnName, squareOf } from "../games/squares";
import { type Cell, drag, Grid, type Point, svgPoint } from "../ui";
import { upTo } from "./controls";

export const SQUARE = 100;
/** For the letters and numbers. */
const RIM = 70;

interface CanvasProps {
  label: string;
  columns: number;
  rows: number;
  /** The most that a square may measure on the screen, in pixels. */
  largest?: number;
  /** A square's art, from -50 to 50. */
  draw(cell: Cell): ComponentChildren;
  /** A square's name, and what is on it. */
  describe(cell: Cell): [name: string, content: string];
  onPick(cell: Cell): void;
  /** Makes it paintable by dragging. It is given where a stroke starts, and gives the stroke. */
  brush?(start: Cell): (cell: Cell) => void;
  /** Whether row 1 is at the bottom. */
  upwards?: boolean;
  /** Whether the last row and column are a margin, which has no letter or number. */
  margin?: boolean;
  /** The names of the squares that have a mistake. */
  wrong?: string[];
  /** Drawn over the squares. */
  children?: ComponentChildren;
}

/** Squares to paint with a finger, a mouse or the keyboard. */
export function Canvas(props: CanvasProps) {
  const { label, columns, rows, largest = 48, draw, describe, onPick, brush } = props;
  const space = useRef<SVGSVGElement>(null);

  function onDown(down: PointerEvent) {
    if (!brush || !space.current) return;
    const pressed = svgPoint(space.current, down);
    if (pressed.x < 0 || pressed.y < 0) return;
    const cellAt = ({ x, y }: Point) => ({
      column: Math.max(0, Math.min(columns - 1, Math.floor(x / SQUARE))),
      row: Math.max(0, Math.min(rows - 1, Math.floor(y / SQUARE))),
    });
    let stroke: (cell: Cell) => void;
    let from: Point;
    function paintTo(to: Point) {
      // A quick hand skips squares between two events.
      const steps = Math.ceil((Math.hypot(to.x - from.x, to.y - from.y) * 2) / SQUARE) || 1;
      for (const step of upTo(steps)) {
        const share = (step + 1) / steps;
        stroke(
          cellAt({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }),
        );
      }
      from = to;
    }
    drag(down, space.current, {
      onStart(point) {
        [stroke, from] = [brush(cellAt(point)), point];
        paintTo(point);
      },
      onMove: paintTo,
      onDrop: paintTo,
    });
  }

  return (
    <svg
      ref={space}
      class={brush ? "box-canvas box-canvas-painted" : "box-canvas"}
      viewBox={`${-RIM} ${-RIM} ${columns * SQUARE + RIM} ${rows * SQUARE + RIM}`}
      style={{ maxWidth: `${(columns + RIM / SQUARE) * largest}px` }}
      role="group"
      aria-label={label}
      onPointerDown={onDown}
    >
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: art, which the grid over it describes */}
      <g aria-hidden="true">
        {upTo(rows * columns).map((i) => {
          const cell = { column: i % columns, row: Math.floor(i / columns) };
          const place = `translate(${(cell.column + 0.5) * SQUARE} ${(cell.row + 0.5) * SQUARE})`;
          return (
            <g key={i} transform={place}>
              {draw(cell)}
              {props.wrong?.includes(describe(cell)[0]) && (
                <rect class="box-wrong-square" x="-44" y="-44" width="88" height="88" rx="10" />
              )}
            </g>
          );
        })}
        {upTo(columns - Number(props.margin ?? false)).map((column) => (
          <text key={column} class="box-coordinate" x={(column + 0.5) * SQUARE} y={-RIM / 2}>
            {columnName(column)}
          </text>
        ))}
        {upTo(rows - Number(props.margin ?? false)).map((row) => (
          <text key={row} class="box-coordinate" x={-RIM / 2} y={(row + 0.5) * SQUARE}>
            {props.upwards ? rows - row : row + 1}
          </text>
        ))}
        {props.children}
      </g>
      <Grid
        {...{ label, columns, rows, onPick }}
        size={SQUARE}
        describe={(cell) => {
          const [name, content] = describe(cell);
          return { name, label: `${name}: ${content}`, active: true };
        }}
      />
    </svg>
  );
}

/** A square's ground, for `draw`. */
export function Ground({ fill }: { fill: string }) {
  return <rect x="-47" y="-47" width="94" height="94" rx="10" fill={fill} />;
}

export function squareName(column: number, row: number): string {
  return squareOf({ column, row });
}
