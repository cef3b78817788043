/** Dragging pawns, previews under a mouse, and forgiveness for fingers on small squares. */

import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { drag, type Point, svgPoint } from "../../ui";
import { centre, nearest, squareUnder } from "./geometry";
import { HAND } from "./journeys";
import type { Props, Square } from "./model";
import type { Controls } from "./useControls";

/** How far from a square's centre a finger or a dropped pawn still means it, in squares. */
const FORGIVEN = 0.85;

export function usePointer(table: Props, controls: Controls, svg: RefObject<SVGSVGElement | null>) {
  const { components, view } = table;
  const [carried, setCarried] = useState<{ piece: string; at: Point } | null>(null);
  const [hovered, setHovered] = useState<Square | null>(null);
  const dropped = useRef<Square | null>(null);
  const touched = useRef<Point | null>(null);

  /** The square under a point, unless that offers nothing and one close by does. */
  function meant(point: Point, wanted: Square[]): Square | null {
    const under = squareUnder(components, point);
    if (under && wanted.includes(under)) return under;
    return nearest(components, wanted, point, FORGIVEN) ?? under;
  }

  function pieceAt(point: Point): string | null {
    if (view.held) return nearest(components, [view.held.square], point, 1.2) && HAND;
    const movers = controls.choices.moves.map((move) => move.from);
    const square = meant(point, movers);
    return square && movers.includes(square) ? square : null;
  }

  async function drop(piece: string, point: Point) {
    const origin = view.held?.square ?? piece;
    const ends = piece === HAND ? controls.targets : controls.waysFrom(piece).map(({ to }) => to);
    const square = meant(point, [...ends, origin]);
    if (square && square !== origin) {
      setCarried({ piece, at: centre(components, square) });
      dropped.current = square;
      await (piece === HAND ? table.act(`bump ${square}`) : controls.move(piece, square));
      requestAnimationFrame(() => {
        dropped.current = null;
      });
    }
    setCarried(null);
  }

  function onPointerDown(event: PointerEvent) {
    if (!svg.current || !controls.active) return;
    const point = svgPoint(svg.current, event);
    touched.current = event.pointerType === "touch" ? point : null;
    const piece = pieceAt(point);
    if (!piece) return;
    drag(event, svg.current, {
      onStart: () => piece !== HAND && controls.select(piece),
      onMove: (at) => setCarried({ piece, at }),
      onDrop: (at) => void drop(piece, at),
      onCancel: () => setCarried(null),
    });
  }

  function onPointerMove(event: PointerEvent) {
    if (!svg.current || event.pointerType !== "mouse") return;
    const square = squareUnder(components, svgPoint(svg.current, event));
    setHovered(square && controls.pawns.has(square) ? square : null);
  }

  /** The square that a tap on this one was aimed at. */
  function aimed(square: Square): Square {
    const point = touched.current;
    touched.current = null;
    if (!point || squareUnder(components, point) !== square) return square;
    return meant(point, [...controls.targets, ...controls.pickable]) ?? square;
  }

  const handlers = { onPointerDown, onPointerMove, onPointerLeave: () => setHovered(null) };
  return { carried, hovered, dropped, aimed, handlers };
}
