import type { Seat } from "../games/contract";
import { t } from "../i18n";
import { paint, SeatMark, useSize } from "../ui";
import { percent } from "./amounts";
import type { Review } from "./fetch";

const MARGIN = { left: 46, right: 18, top: 14, bottom: 12 };

interface Props {
  review: Review;
  seats: Seat[];
  /** The seats that get a line. */
  drawn: number[];
  at: number;
  onSeek(at: number): void;
}

/** Three levels for the axis: chances run from 0 to 1, and points between round numbers. */
function levels({ solo, curve }: Review): [number, number, number] {
  if (!solo) return [0, 0.5, 1];
  const all = curve.flatMap(({ values }) => values);
  const low = Math.floor(Math.min(...all) / 10) * 10;
  const high = Math.max(low + 10, Math.ceil(Math.max(...all) / 10) * 10);
  return [low, (low + high) / 2, high];
}

/** The chances over the game, with the turning points numbered. A slider beneath it moves the board. */
export function Chart({ review, seats, drawn, at, onSeek }: Props) {
  const [ref, { width, height }] = useSize<HTMLDivElement>();
  const { curve, solo } = review;
  const last = curve.at(-1)?.event ?? 0;
  const ticks = levels(review);
  const x = (event: number) =>
    MARGIN.left + ((width - MARGIN.left - MARGIN.right) * event) / Math.max(1, last);
  const y = (value: number) =>
    MARGIN.top +
    ((height - MARGIN.top - MARGIN.bottom) * (ticks[2] - value)) / (ticks[2] - ticks[0]);
  const valueAfter = (event: number, seat: number) =>
    curve.find((point) => point.event >= event)?.values[seat] ?? 0;

  return (
    <div class="review-chart" ref={ref}>
      <svg width={width} height={height} role="img" aria-label={t("review.chart")}>
        {ticks.map((level) => (
          <g key={level} class="review-level">
            <line x1={MARGIN.left} x2={x(last)} y1={y(level)} y2={y(level)} />
            <text x={MARGIN.left - 8} y={y(level)}>
              {solo ? level : percent(level)}
            </text>
          </g>
        ))}
        <line class="review-cursor" x1={x(at)} x2={x(at)} y1={y(ticks[0])} y2={y(ticks[2])} />
        {drawn.map((seat) => {
          const colour = seats[seat]?.colour ?? "blue";
          const points = curve.map(({ event, values }) => `${x(event)},${y(values[seat] ?? 0)}`);
          return (
            <g key={seat}>
              <polyline class="review-line" points={points.join(" ")} stroke={paint(colour)} />
              <SeatMark colour={colour} x={x(last)} y={y(valueAfter(last, seat))} size={16} />
            </g>
          );
        })}
        {review.turning_points.map(({ event, seat }, i) => (
          <g
            key={event}
            class="review-pin"
            transform={`translate(${x(event)} ${y(valueAfter(event, seat))})`}
          >
            <circle r={8} />
            <text>{i + 1}</text>
          </g>
        ))}
      </svg>
      <input
        type="range"
        min={0}
        max={last}
        value={at}
        aria-label={t("ui.replay.event")}
        style={{ left: `${MARGIN.left}px`, width: `${Math.max(0, x(last) - MARGIN.left)}px` }}
        onInput={(input) => onSeek(input.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
