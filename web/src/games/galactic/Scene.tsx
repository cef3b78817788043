/** One seat's asteroid, and the pointer's and the keyboard's ways of moving a piece over it. */

import { useMemo, useRef } from "preact/hooks";
import { t } from "../../i18n";
import { Art, drag, explain, Grid, type Point, svgPoint } from "../../ui";
import { marked } from "../offers";
import { CELL } from "../squares";
import { readDigs, readPlacement } from "./digs";
import { GoalMark, margin } from "./Goals";
import { squareName } from "./geometry";
import type { Goal, Mine, Props, Sheet, Square } from "./model";
import { Ghost, Openings, Rock, Tunnel } from "./Rock";
import { Sparks } from "./Sparks";
import type { Hand } from "./useControls";
import { explainElement, goalHelp, squareLabel } from "./words";

/** The room for the coordinates, above and to the left. */
const LEAD = 84;
/** How far above a thumb its piece hovers, in pixels. */
const LIFT = 72;
/** The least time between two turns by the wheel, in milliseconds: a touchpad sends a stream. */
const WHEEL_REST = 160;

interface SceneProps {
  board: Props;
  seat: number;
  sheet: Sheet;
  mine: Mine;
  hand: Hand | undefined;
  onDig(text: string): void;
}

export function Scene({ board, seat, sheet, mine, hand, onDig }: SceneProps) {
  const digs = useMemo(() => readDigs(mine.digs), [mine.digs]);

  const dugAt = useMemo(
    () => new Map(digs.flatMap((dig) => dig.squares.map((s) => [squareName(s), dig] as const))),
    [digs],
  );
  const tunnels = digs.map((dig) => (
    <Tunnel key={dig.key} sheet={sheet} entry={dig.key} fresh={dig.round === digs.at(-1)?.round} />
  ));
  const pointer = usePointer(sheet, hand, onDig);
  const helpFor = (goal: Goal) => goalHelp(goal, goal.squares.filter((s) => !dugAt.has(s)).length);
  const advice = (seat === (board.seat ?? seat) ? marked(board) : []).map(([{ text }, mark]) => {
    const placement = readPlacement(text);
    return placement && <Ghost key={mark} squares={placement.squares} state={mark} />;
  });

  const cursor = hand && { row: Math.round(hand.at[0]), column: Math.round(hand.at[1]) };

  function describe(square: Square) {
    const name = squareName(square);
    const boulder = sheet.goals.find((goal) => goal.name === name);
    const label = squareLabel(sheet, name, dugAt.get(name));
    const next = hand?.placeable && cursor?.row === square[0] && cursor.column === square[1];
    const means = hand?.restsOn(square) ? hand.text : undefined;
    return {
      name,
      next,
      means,
      label: boulder ? `${label}. ${helpFor(boulder)}` : label,
      active: !!hand,
    };
  }

  function explainSquare(square: Square, anchor: Element) {
    const name = squareName(square);
    const element = sheet.ground[name];
    const [column, row] = [name.slice(0, 1), name.slice(1)];
    const names = element === undefined ? [name] : [row, column];
    const goals = sheet.goals.filter((goal) => names.includes(goal.name));
    if (element) explainElement(anchor, board.components, element);
    else if (goals.length) explain(anchor, { text: goals.map(helpFor).join(" ") });
  }

  const width = LEAD + sheet.columns * CELL + margin(sheet, "row");
  const height = LEAD + sheet.rows * CELL + margin(sheet, "column");
  return (
    <svg
      class="scene galactic-asteroid"
      viewBox={`${-LEAD} ${-LEAD} ${width} ${height}`}
      role="group"
      aria-label={t("galactic.sheet_of", { seat, name: sheet.name })}
      {...pointer.handlers}
    >
      <Art>
        <Rock sheet={sheet} />
        <Openings sheet={sheet} calling={!!hand && (!digs.length || !!board.view.turn?.flying)} />
        {tunnels}
        {sheet.goals.map((goal, index) => (
          <GoalMark
            key={index}
            sheet={sheet}
            goal={goal}
            state={
              mine.complete.includes(index)
                ? "done"
                : hand?.move?.completes?.includes(index)
                  ? "due"
                  : "open"
            }
            help={helpFor(goal)}
          />
        ))}
        <Sparks key={seat} sheet={sheet} digs={digs} complete={mine.complete} />
        {advice}
        {hand && (
          <Ghost
            squares={hand.squares}
            state={hand.move ? "fits" : "refused"}
            explodes={hand.piece.verb === "explode"}
          />
        )}
      </Art>
      <Grid
        label={t("galactic.asteroid")}
        columns={sheet.columns}
        rows={sheet.rows}
        size={CELL}
        describe={({ row, column }) => describe([row, column])}
        cursor={cursor}
        onCursor={({ row, column }) => hand?.moveTo([row, column])}
        onPick={({ row, column }, anchor) =>
          hand ? pointer.pick([row, column]) : explainSquare([row, column], anchor)
        }
      />
    </svg>
  );
}

/**
 * A mouse carries the piece and digs with a click. A finger slides it from below, or taps to set it
 * down and taps the same square again to dig.
 */
function usePointer(sheet: Sheet, hand: Hand | undefined, onDig: (text: string) => void) {
  const latest = useRef(hand);
  latest.current = hand;
  const last = useRef({ device: "", wheel: 0 }).current;

  const squareAt = ({ x, y }: Point): Square => [
    Math.max(0, Math.min(sheet.rows - 1, Math.floor(y / CELL))),
    Math.max(0, Math.min(sheet.columns - 1, Math.floor(x / CELL))),
  ];

  function onPointerDown(event: PointerEvent) {
    last.device = event.pointerType;
    if (!hand || event.pointerType === "mouse") return;
    const svg = event.currentTarget as SVGSVGElement;
    const lift = LIFT / (svg.getScreenCTM()?.a ?? 1);
    const slide = ({ x, y }: Point) => latest.current?.moveTo(squareAt({ x, y: y - lift }));
    drag(event, svg, { onMove: slide, onDrop: slide });
  }

  function onPointerMove(event: PointerEvent) {
    const overMap = (event.target as Element).matches("[role=gridcell]");
    if (event.pointerType !== "mouse" || !overMap) return;
    hand?.moveTo(squareAt(svgPoint(event.currentTarget as SVGSVGElement, event)));
  }

  function onWheel(event: WheelEvent) {
    if (!hand || event.ctrlKey || event.deltaY === 0) return;
    event.preventDefault();
    if (event.timeStamp - last.wheel < WHEEL_REST) return;
    last.wheel = event.timeStamp;
    hand.turn(event.deltaY > 0 ? 1 : 3);
  }

  function onContextMenu(event: MouseEvent) {
    if (!hand) return;
    event.preventDefault();
    if (last.device === "mouse") hand.flip();
  }

  function pick(square: Square) {
    if (!hand) return;
    if (last.device === "keyboard") onDig(hand.text);
    else if (last.device === "mouse") onDig(hand.textAt(square));
    else if (hand.restsOn(square)) onDig(hand.text);
    else hand.settleOn(square);
  }

  const onKeyDownCapture = () => {
    last.device = "keyboard";
  };
  const handlers = { onPointerDown, onPointerMove, onWheel, onContextMenu, onKeyDownCapture };
  return { handlers, pick };
}
