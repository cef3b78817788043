import { useState } from "preact/hooks";
import { sentence } from "../api/http";
import type { Seat } from "../games/contract";
import { t } from "../i18n";
import { playOn } from "../replay/playOn";
import { ReplayBoard } from "../replay/ReplayBoard";
import type { Replay } from "../replay/useReplay";
import { linesOf } from "../table/Log";
import { Button, SeatBadge } from "../ui";
import { useTask } from "../ui/useTask";
import { amount } from "./amounts";
import { Chart } from "./Chart";
import type { Review, TurningPoint } from "./fetch";

const MOST_LINES = 4;
const MOST_SENTENCES = 3;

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

  return (
    <div class="review">
      <section class="card review-course">
        <h2>{t(review.solo ? "review.expected" : "review.chances")}</h2>
        <Chart review={review} seats={seats} drawn={seatsToDraw(seats)} at={at} onSeek={setAt} />
        <Summary review={review} seats={seats} />
      </section>
      <section class="review-position" aria-label={t("ui.board")}>
        <div class="board">
          <ReplayBoard
            replay={replay}
            at={at}
            hint={chosen?.better}
            seat={chosen?.better ? chosen.seat : undefined}
          />
        </div>
        {task.problem}
        <Button
          kind="primary"
          icon="dice"
          disabled={task.busy || at === events}
          onClick={() => task.run(() => playOn(replay, at))}
        >
          {t("ui.replay.play_on")}
        </Button>
      </section>
      <section class="card review-points">
        <h2>{t("review.turning_points")}</h2>
        {points.length === 0 && <p class="soft">{t("review.none")}</p>}
        <ol>
          {points.map((point) => (
            <li key={point.event}>
              <button
                type="button"
                aria-pressed={point === chosen}
                onClick={() => setAt(momentOf(point))}
              >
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

function Moment(props: { point: TurningPoint; replay: Replay; seats: Seat[]; solo: boolean }) {
  const { first, event, seat, kind, swing, played, better, reason } = props.point;
  const entries = props.replay.log(event).filter(({ index }) => index >= first);
  const words = linesOf(entries).slice(-MOST_SENTENCES).join(" ");
  const verdict = kind === "mistake" ? "mistake" : swing > 0 ? "lucky" : "unlucky";
  return (
    <>
      <strong>{t(`review.${verdict}`, { name: props.seats[seat]?.name ?? "" })}</strong>
      <span class={swing > 0 ? "review-gain" : "review-loss"}>
        {amount(swing, props.solo, true)}
      </span>
      <span class="review-words">
        {words || played}
        {better && reason && (
          <span class="review-better">
            {t("review.better", { text: better })} {sentence(reason)}
          </span>
        )}
      </span>
    </>
  );
}
