import { useMemo, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { Art, type Cell, cycleStops, Grid, useKeys } from "../../ui";
import { marked } from "../offers";
import { CELL } from "../squares";
import { squareAt } from "./geometry";
import { Frames, Hint, Trail, Ways } from "./Marks";
import type { Props, Square } from "./model";
import { Pieces } from "./Pieces";
import { MARGIN, Squares } from "./Squares";
import type { Controls } from "./useControls";
import { useMotion } from "./useMotion";
import { usePointer } from "./usePointer";
import { describeSquare, type Invitation } from "./words";

/** The margin above and to the right, which holds no names. */
const RIM = 20;

function invitation({ choices, targets, pawns, pickable }: Controls, square: Square) {
  const kinds: [boolean, Invitation][] = [
    [choices.places.includes(square), "place"],
    [choices.bumps.includes(square), "send"],
    [targets.includes(square), pawns.has(square) ? "bump" : "land"],
    [pickable.includes(square), choices.moves.length > 0 ? "pick" : "lock"],
  ];
  return kinds.find(([holds]) => holds)?.[1] ?? null;
}

/** The board itself: squares, marks and pawns, under a grid that takes taps and keys. */
export function Scene({ table, controls }: { table: Props; controls: Controls }) {
  const { components, seats } = table;
  const { choices, pawns, selected, targets, pickable } = controls;
  const svg = useRef<SVGSVGElement>(null);
  const pointer = usePointer(table, controls, svg);
  useMotion(table, svg, pointer.dropped);

  const colours = seats.map((seat) => seat.colour);
  const squares = useMemo(
    () => <Squares components={components} colours={colours} />,
    [components, colours.join()],
  );

  useKeys({
    n: controls.active && (() => cycleStops(1)),
    p: controls.active && (() => cycleStops(-1)),
    escape: selected !== null && (() => controls.select(null)),
  });

  function describe(cell: Cell) {
    const name = squareAt(components, cell);
    const invited = invitation(controls, name);
    const label = describeSquare(components, name, pawns.get(name), invited);
    const next = (selected || targets.length > 0 ? targets : pickable).includes(name);
    return {
      name,
      label,
      next,
      active: invited !== null,
      selected: name === selected || undefined,
    };
  }

  const [width, height] = [components.columns, components.rows].map((n) => n * CELL + MARGIN + RIM);
  const ways = selected ? controls.ways : controls.waysFrom(pointer.hovered);
  return (
    <svg
      ref={svg}
      class="gemlok-field velvet"
      viewBox={`${-MARGIN} ${-RIM} ${width} ${height}`}
      style={{ "--shape": `${width} / ${height}` }}
      role="group"
      aria-label={t("gemlok.title")}
      {...pointer.handlers}
    >
      <Art>
        {squares}
        <Pieces table={table} selected={selected} carried={pointer.carried}>
          {!selected && <Trail table={table} />}
          <Frames
            components={components}
            squares={[...choices.places, ...choices.bumps]}
            class="gemlok-free"
          />
          <Frames
            components={components}
            squares={selected ? [selected] : pickable}
            class={selected ? "gemlok-selected" : "gemlok-pickable"}
          />
          <Ways table={table} moves={ways} occupied={(square) => pawns.has(square)} />
        </Pieces>
        {marked(table).map(([{ text }, mark]) => (
          <Hint key={mark} table={table} text={text} mark={mark} />
        ))}
      </Art>
      <Grid
        label={t("gemlok.board.label")}
        columns={components.columns}
        rows={components.rows}
        size={CELL}
        describe={describe}
        onPick={(cell, element) => controls.tap(pointer.aimed(squareAt(components, cell)), element)}
      />
    </svg>
  );
}
