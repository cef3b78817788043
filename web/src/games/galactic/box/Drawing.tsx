import { Canvas, Ground, squareName } from "../../../box/Canvas";
import { t } from "../../../i18n";
import type { Cell } from "../../../ui";
import type { Square } from "../model";
import { ShapeIcon } from "../ShapeIcon";
import { piecesOf, readDrawing } from "./edition";
import "./box.css";

/** What a drawing offers: its patterns, with "or" between them. */
export function Patterns({ drawing, unit }: { drawing: string; unit: number }) {
  const options = readDrawing(drawing).filter((squares) => squares.length > 0);
  return (
    <span class="galactic-drawing">
      {options.map((squares, i) => {
        const pieces = piecesOf(squares);
        const sizes = pieces.map((piece) => piece.length);
        return [
          i > 0 && <small key="or">{t("galactic.paper.or")}</small>,
          <ShapeIcon key={i} {...{ pieces, unit }} />,
          <span key={`words ${i}`} class="sr-only">
            {t("galactic.box.pieces", { sizes })}
          </span>,
        ];
      })}
    </span>
  );
}

interface Props {
  label: string;
  squares: Square[];
  onChange(squares: Square[]): void;
}

/** A tap adds a square or takes it away. */
export function PatternCanvas({ label, squares, onChange }: Props) {
  const indexOf = ({ row, column }: Cell) =>
    squares.findIndex(([r, c]) => r === row && c === column);
  return (
    <Canvas
      label={label}
      columns={Math.max(8, ...squares.map(([, column]) => column + 1))}
      rows={Math.max(5, ...squares.map(([row]) => row + 1))}
      largest={40}
      draw={(cell) => <Ground fill={indexOf(cell) < 0 ? "#372968" : "#8fe6ff"} />}
      describe={(cell) => [
        squareName(cell.column, cell.row),
        t(indexOf(cell) < 0 ? "galactic.box.gap" : "galactic.box.square"),
      ]}
      onPick={(cell) =>
        onChange(
          indexOf(cell) < 0
            ? [...squares, [cell.row, cell.column]]
            : squares.toSpliced(indexOf(cell), 1),
        )
      }
    />
  );
}
