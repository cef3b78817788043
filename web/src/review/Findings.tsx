import { useRef, useState } from "preact/hooks";

import type { Seat } from "../games/contract";
import { t } from "../i18n";
import { playOn } from "../replay/playOn";
import { ReplayBoard } from "../replay/ReplayBoard";
import type { Replay } from "../replay/useReplay";
import { Button, SeatBadge } from "../ui";
import { useTask } from "../ui/useTask";
import { amount } from "./amounts";
import { Chart } from "./Chart";
import type { Review, TurningPoint } from "./fetch";
import { Moment } from "./Moment";

const MOST_LINES = 4;

/** A mistake is shown before it was made, with the better move; luck is shown once it has come. */
function momentOf(point: TurningPoint): number {
  return point.kind === "mistake" ? point.event - 1 : point.event;
}

/** One seat of each side, or in a crowd the best placed few. */
function seatsToDraw(seats: Seat[]): number[] {
  const sides = [...new Set(seats.map(({ side }) => side))];
  return sides.sort((a, b) => (seats[b]?.score ?? 0) - (seats[a]?.score ?? 0)).slice(0, MOST_LINES);
}

export function Findings({ replay, review }: { replay: Replay; review: Review }) {
  const { events } = replay.head;
  const points = review.turning_points;
  const [at, setAt] = useState(points[0] ? momentOf(points[0]) : events);
  const task = useTask();
  const seats = replay.seats(events);
  const chosen = points.find((point) => momentOf(point) === at);
  const position = useRef<HTMLElement>(null);

  function show(point: TurningPoint) {
    setAt(momentOf(point));
    position.current?.scrollIntoView({ block: "nearest" });
  }

  const step = (icon: "back" | "next", to: TurningPoint | undefined) => (
    <Button
      icon={icon}
      label={t(`review.${icon}`)}
      aria-disabled={!to}
      onClick={() => to && show(to)}
    />
  );

  return (
    <div class="review">
      <section class="card review-course">
        <h2>{t(review.solo ? "review.expected" : "review.chances")}</h2>
        <Chart review={review} seats={seats} drawn={seatsToDraw(seats)} at={at} onSeek={setAt} />
        <Summary review={review} seats={seats} />
      </section>
      <section ref={position} class="review-position" aria-label={t("ui.board")}>
        <p class="review-caption" aria-live="polite">
          {chosen && <Moment point={chosen} replay={replay} seats={seats} solo={review.solo} />}
        </p>
        <div class="board">
          <ReplayBoard
            replay={replay}
            at={at}
            hint={chosen?.better_offer}
            seat={chosen?.better ? chosen.seat : undefined}
          />
        </div>
        {task.problem}
        <div class="row">
          {step(
            "back",
            points.findLast((point) => momentOf(point) < at),
          )}
          <Button
            kind="primary"
            icon="dice"
            disabled={task.busy || at === events}
            onClick={() => task.run(() => playOn(replay, at))}
          >
            {t("ui.replay.play_on")}
          </Button>
          {step(
            "next",
            points.find((point) => momentOf(point) > at),
          )}
        </div>
      </section>
      <section class="card review-points">
        <h2>{t("review.turning_points")}</h2>
        {points.length === 0 && <p class="soft">{t("review.none")}</p>}
        <ol>
          {points.map((point) => (
            <li key={point.event}>
              <button type="button" aria-pressed={point === chosen} onClick={() => show(point)}>
                <Moment point={point} replay={replay} seats={seats} solo={review.solo} />
              </button>
            </li>
          ))}
        </ol>
      </section>
    </div>
  );
}

function Summary({ review, seats }: { review: Review; seats: Seat[] }) {
  return (
    <>
      <table class="review-summary">
        <thead>
          <tr>
            {["player", "luck", "mistakes", "cost"].map((column) => (
              <th key={column} scope="col">
                {t(`review.${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {review.seats.map(({ luck, mistakes, decisions, cost }, seat) => (
            <tr key={seat}>
              <th scope="row">
                <SeatBadge colour={seats[seat]?.colour ?? "blue"} /> {seats[seat]?.name}
              </th>
              <td>{amount(luck, review.solo, true)}</td>
              <td>{t("review.out_of", { mistakes, decisions })}</td>
              <td>{amount(-cost, review.solo, true)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="soft review-note">{t("review.help")}</p>
    </>
  );
}
