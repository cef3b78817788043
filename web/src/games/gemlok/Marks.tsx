/** What is drawn on the squares to explain them: where to go, what just happened, and the hint. */

import { type Point, paint } from "../../ui";
import type { LogEntry } from "../contract";
import type { Mark } from "../offers";
import { DIE_COLOURS } from "./art";
import { arrow, centre, route } from "./geometry";
import { type Components, type Move, type Props, readMove, readSquare, type Square } from "./model";

function Frame({ at, class: name, stroke }: { at: Point; class: string; stroke?: string }) {
  return (
    <rect class={name} x={at.x - 46} y={at.y - 46} width="92" height="92" rx="16" stroke={stroke} />
  );
}

/** Frames around squares that a tap would choose. */
export function Frames(props: { components: Components; squares: Square[]; class: string }) {
  return (
    <>
      {props.squares.map((square) => (
        <Frame key={square} at={centre(props.components, square)} class={props.class} />
      ))}
    </>
  );
}

const BURST = Array.from({ length: 24 }, (_, i) => {
  const [radius, angle] = [i % 2 ? 50 : 66, (i * Math.PI) / 12];
  return `${(radius * Math.sin(angle)).toFixed(1)},${(radius * Math.cos(angle)).toFixed(1)}`;
}).join(" ");

/** A pawn's ways, each in its die's colour. One that ends in a bump gets a burst. */
export function Ways(props: { table: Props; moves: Move[]; occupied(square: Square): boolean }) {
  const { components, view } = props.table;
  return (
    <>
      {props.moves.map((move) => {
        const [at, colour] = [centre(components, move.to), DIE_COLOURS[move.die]];
        const way = arrow(route(components, move, view.dice[move.die]), 44, 22);
        return (
          <g key={move.text} class="gemlok-way" data-landing={move.to}>
            <path class="gemlok-line gemlok-line-under" d={way} />
            <path class="gemlok-line" d={way} stroke={colour} />
            {props.occupied(move.to) ? (
              <polygon points={BURST} transform={`translate(${at.x} ${at.y})`} fill={colour} />
            ) : (
              <Frame at={at} class="gemlok-landing" stroke={colour} />
            )}
          </g>
        );
      })}
    </>
  );
}

/** The entries since the viewer's own last turn, or for a spectator those of the latest turn. */
function recent(log: LogEntry[], seat: number | null): LogEntry[] {
  const played = log.filter(({ text }) => /^(move|bump|lock) /.test(text));
  const last = played.at(-1)?.actor;
  const others = seat !== null && last !== seat;
  const before = played.findLastIndex(({ actor }) => (others ? actor === seat : actor !== last));
  return played.slice(before + 1);
}

/** Faint arrows for the latest moves, dotted for a pawn that was bumped. */
export function Trail({ table }: { table: Props }) {
  const { components, seats } = table;
  const entries = recent(table.log, table.seat);
  return (
    <g class="gemlok-trail">
      {entries.map(({ index, actor, text }, i) => {
        const [move, sent] = [readMove(text), readSquare(text, "bump")];
        const from = readMove(entries[i - 1]?.text ?? "")?.to;
        const stroke = paint(seats[actor]?.colour ?? "white");
        if (move) {
          return <path key={index} d={arrow(route(components, move), 46, 22)} stroke={stroke} />;
        }
        if (!sent || !from) return null;
        const flight = arrow([centre(components, from), centre(components, sent)], 46, 0);
        return <path key={index} d={flight} stroke={stroke} stroke-dasharray="1 20" />;
      })}
    </g>
  );
}

export function Hint(props: { table: Props; text: string; mark: Mark }) {
  const { table, text, mark } = props;
  const { components, view } = table;
  const move = readMove(text);
  const square = move?.to ?? text.match(/^(?:place|bump|lock) (\w+)$/)?.[1];
  if (!square) return null;
  const from = view.held && centre(components, view.held.square);
  const at = centre(components, square);
  const points = move ? route(components, move, view.dice[move.die]) : from ? [from, at] : [];
  return (
    <g class={`gemlok-hint ${mark}`} data-hint={square}>
      <path d={arrow(points, 46, 26)} />
      <Frame at={at} class="gemlok-hint-square" />
    </g>
  );
}
