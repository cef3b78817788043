import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { range } from "../numbers";
import { stopIf } from "./stops";

export interface Cell {
  /** Counted from 0 at the left and at the top, as drawn. */
  column: number;
  row: number;
}

export interface CellInfo {
  /** What a screen reader says: the square's name and what is on it. */
  label: string;
  /** Becomes `data-cell`, by which tests and tips find it. */
  name?: string;
  selected?: boolean;
  /** Picking it would do something, so it gets a hand cursor and `data-active`. */
  active?: boolean;
  /** The game goes on from here: see `stopIf`. */
  next?: boolean;
  /** What picking it would do, where its label does not say: see `taps.ts`. */
  means?: string;
}

interface GridProps {
  label: string;
  columns: number;
  rows: number;
  /** A cell's side, and the grid's top left corner, in the `<svg>`'s units. */
  size: number;
  x?: number;
  y?: number;
  describe(cell: Cell): CellInfo;
  /** A click, a tap, Enter or Space. */
  onPick?(cell: Cell, element: Element): void;
  /** The keyboard's cursor has moved. */
  onCursor?(cell: Cell): void;
  /** Where the keyboard's cursor is, for a board that moves it too. */
  cursor?: Cell;
}

function step(key: string, { column, row }: Cell, columns: number, rows: number): Cell | undefined {
  const moves: Record<string, Cell> = {
    ArrowLeft: { column: Math.max(0, column - 1), row },
    ArrowRight: { column: Math.min(columns - 1, column + 1), row },
    ArrowUp: { column, row: Math.max(0, row - 1) },
    ArrowDown: { column, row: Math.min(rows - 1, row + 1) },
    Home: { column: 0, row },
    End: { column: columns - 1, row },
    PageUp: { column, row: 0 },
    PageDown: { column, row: rows - 1 },
  };
  return moves[key];
}

function cellAt(rect: Element): Cell {
  const place = (node: Element | null) =>
    [...(node?.parentElement?.children ?? [])].indexOf(node as Element);
  return { column: place(rect), row: place(rect.parentElement) };
}

/**
 * Invisible, named cells to lay over a board's art as the last child of its `<svg role="group">`.
 * They are one tab stop, and the arrow keys explore them.
 */
export function Grid(props: GridProps) {
  const { label, columns, rows, size, x = 0, y = 0, describe, onPick, onCursor } = props;
  const [own, setOwn] = useState<Cell>({ column: columns >> 1, row: rows >> 1 });
  const wanted = props.cursor ?? own;
  const cursor = {
    column: Math.min(wanted.column, columns - 1),
    row: Math.min(wanted.row, rows - 1),
  };

  function onKey(event: KeyboardEvent) {
    const element = event.target as SVGElement;
    const cell = cellAt(element);
    const to = step(event.key, cell, columns, rows);
    if (to) {
      const next = element.closest("[role=grid]")?.children[to.row]?.children[to.column];
      (next as SVGElement | undefined)?.focus();
      onCursor?.(to);
    } else if (event.key === "Enter" || event.key === " ") {
      onPick?.(cell, element);
    } else {
      return;
    }
    event.preventDefault();
  }

  // A move changes few cells, and the rest are handed back as they were, which skips them.
  const drawn = useMemo(
    () => new Map<number, { look: string; rect: VNode }>(),
    [columns, size, x, y],
  );

  function drawCell(cell: Cell) {
    const info = describe(cell);
    const atCursor = cell.column === cursor.column && cell.row === cursor.row;
    const look = `${Object.values(info)} ${atCursor}`;
    const known = drawn.get(cell.row * columns + cell.column);
    if (known?.look === look) return known.rect;
    const rect = (
      <rect
        key={cell.column}
        role="gridcell"
        x={x + cell.column * size}
        y={y + cell.row * size}
        width={size}
        height={size}
        rx={size / 8}
        tabindex={atCursor ? 0 : -1}
        aria-label={info.label}
        aria-selected={info.selected}
        data-cell={info.name}
        data-means={info.means}
        data-active={info.active ? "" : undefined}
        {...stopIf(info.next)}
      />
    );
    drawn.set(cell.row * columns + cell.column, { look, rect });
    return rect;
  }

  return (
    <g
      class="grid"
      role="grid"
      aria-label={label}
      onKeyDown={onKey}
      onKeyUp={({ target }) => setOwn(cellAt(target as Element))}
      onClick={({ target }) => onPick?.(cellAt(target as Element), target as Element)}
    >
      {range(rows).map((row) => (
        <g key={row} role="row">
          {range(columns).map((column) => drawCell({ column, row }))}
        </g>
      ))}
    </g>
  );
}
