import { useRef, useState } from "preact/hooks";

import type { Seat } from "../games/contract";
import { t } from "../i18n";
import { playOn } from "../replay/playOn";
import { ReplayBoard } from "../replay/ReplayBoard";
import { usePlace } from "../replay/usePlace";
import type { Replay } from "../replay/useReplay";
import { Button } from "../ui";
import { useTask } from "../ui/useTask";
import { Chart } from "./Chart";
import type { Review, TurningPoint } from "./fetch";
import { Moment } from "./Moment";
import { Summary } from "./Summary";

const MOST_LINES = 4;

/** A mistake is shown before it was made, with both moves; luck is shown once it has come. */
function momentOf(point: TurningPoint): number {
  return point.kind === "mistake" ? point.event - 1 : point.event;
}

/** One seat of each side, or in a crowd the best placed few. */
function seatsToDraw(seats: Seat[]): number[] {
  const sides = [...new Set(seats.map(({ side }) => side))];
  return sides.sort((a, b) => (seats[b]?.score ?? 0) - (seats[a]?.score ?? 0)).slice(0, MOST_LINES);
}

export function Findings({ replay, review }: { replay: Replay; review: Review }) {
  const { events, winners } = replay.head;
  const points = review.turning_points;
  const [at, setAt] = usePlace(points[0] ? momentOf(points[0]) : events, events);
  const task = useTask();
  const seats = replay
    .seats(events)
    .map((seat, number) => ({ ...seat, score: review.seats[number]?.score ?? 0 }));
  // A roll and the mistake that follows it share a position.
  const [picked, pick] = useState<TurningPoint>();
  const here = points.filter((point) => momentOf(point) === at);
  const chosen = here.find((point) => point === picked) ?? here.at(-1);
  const place = chosen ? points.indexOf(chosen) : undefined;
  const position = useRef<HTMLElement>(null);

  function show(point: TurningPoint) {
    pick(point);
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
      <Summary review={review} seats={seats} winners={winners} />
      <section class="card review-course">
        <h2>{t(review.solo ? "review.expected" : "review.chances")}</h2>
        <Chart review={review} seats={seats} drawn={seatsToDraw(seats)} at={at} onSeek={setAt} />
      </section>
      <section ref={position} class="review-position" aria-label={t("ui.board")}>
        <p class="review-caption" aria-live="polite">
          {chosen ? (
            <Moment point={chosen} replay={replay} seats={seats} solo={review.solo} />
          ) : (
            <span class="review-words">{replay.caption(at)}</span>
          )}
        </p>
        <div class="board">
          <ReplayBoard
            replay={replay}
            at={at}
            hint={chosen?.better_offer}
            played={chosen?.played_offer}
            seat={chosen?.better ? chosen.seat : undefined}
          />
        </div>
        {task.problem}
        <div class="row">
          {step(
            "back",
            place === undefined
              ? points.findLast((point) => momentOf(point) < at)
              : points[place - 1],
          )}
          <Button
            kind="primary"
            icon="dice"
            disabled={task.busy || (winners.length > 0 && at === events)}
            onClick={() => task.run(() => playOn(replay, at))}
          >
            {t("ui.replay.play_on")}
          </Button>
          {step(
            "next",
            place === undefined ? points.find((point) => momentOf(point) > at) : points[place + 1],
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
