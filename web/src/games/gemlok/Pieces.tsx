import type { ComponentChildren } from "preact";
import type { Point } from "../../ui";
import { Jewel, Padlock, Pawn } from "./art";
import { centre, gemOn, pointsOn } from "./geometry";
import { HAND } from "./journeys";
import { type Props, pawnsOf, type Square } from "./model";

/** How far a bumped pawn floats from the square that it lost. */
const FLOAT = { x: 44, y: -58 };

/** Under a pawn a gem shrinks into a corner, so that pawns stand out among the gems. */
function Seating({ gem, at }: { gem: number; at: Point }) {
  if (gem === 0) return null;
  return (
    <g class="gemlok-seating">
      <rect x={at.x - 49} y={at.y - 49} width="98" height="98" rx="8" />
      <Jewel gem={gem} x={at.x - 33} y={at.y - 32} size={28} />
    </g>
  );
}

interface PiecesProps {
  /** Marks, which lie over the gems and under the pawns. */
  children: ComponentChildren;
  table: Props;
  selected: Square | null;
  /** The pawn that follows the pointer: its square or HAND, and where it is. */
  carried: { piece: string; at: Point } | null;
}

export function Pieces({
  table: { components, view, seats },
  selected,
  carried,
  children,
}: PiecesProps) {
  const pieces = [...pawnsOf(view)]
    .map(([square, pawn]) => ({
      ...pawn,
      piece: square,
      at: centre(components, square),
      points: pointsOn(components, square),
    }))
    .sort((a, b) => Number(b.locked) - Number(a.locked) || a.at.y - b.at.y);
  if (view.held) {
    const { x, y } = centre(components, view.held.square);
    const inward = x > components.columns * 50 ? -1 : 1;
    const at = { x: x + FLOAT.x * inward, y: Math.max(24, y + FLOAT.y) };
    pieces.push({ seat: view.held.seat, locked: false, piece: HAND, at, points: 0 });
  }
  pieces.sort((a, b) => Number(a.piece === carried?.piece) - Number(b.piece === carried?.piece));
  return (
    <>
      {view.pawns.flat().map((square) => (
        <Seating key={square} gem={gemOn(components, square)} at={centre(components, square)} />
      ))}
      {children}
      {pieces.map(({ piece, seat, locked, at, points }) => {
        const colour = seats[seat]?.colour ?? "blue";
        const isCarried = piece === carried?.piece;
        const { x, y } = isCarried ? carried.at : at;
        const lifted = isCarried || piece === selected ? "gemlok-lifted" : "";
        return (
          <g
            key={`${seat} ${piece}`}
            data-piece={piece}
            data-colour={colour}
            data-locked={locked ? "" : undefined}
            transform={`translate(${x} ${y})`}
          >
            <g class={`gemlok-piece ${piece === HAND && !isCarried ? "gemlok-held" : lifted}`}>
              {locked ? (
                <Padlock colour={colour} points={points} />
              ) : (
                <Pawn colour={colour} points={(!isCarried && points) || undefined} size={94} />
              )}
            </g>
          </g>
        );
      })}
    </>
  );
}
