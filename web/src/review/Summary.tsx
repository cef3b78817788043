import type { Seat } from "../games/contract";
import { t } from "../i18n";
import { verdict } from "../names";
import { SeatBadge } from "../ui";
import { decimal } from "./amounts";
import type { Review, SeatSummary } from "./fetch";

/** At a larger table the bots are folded away. */
const MOST_UNFOLDED = 4;

interface Props {
  review: Review;
  seats: Seat[];
  winners: number[];
}

/** The result, and for each seat how well it played and what its luck was worth. */
export function Summary({ review, seats, winners }: Props) {
  const scores = seats.map(({ score }) => score);
  const names = seats.map(({ name }) => name);
  const ranked = seats
    .flatMap((seat, number) => {
      const summary = review.seats[number];
      return summary ? { number, seat, summary } : [];
    })
    .sort((a, b) => (b.summary.lead ?? 0) - (a.summary.lead ?? 0) || b.seat.score - a.seat.score);
  const unfolded = ranked.filter(
    ({ seat }, place) => seats.length <= MOST_UNFOLDED || place === 0 || !seat.bot,
  );
  const folded = ranked.filter((row) => !unfolded.includes(row));
  const list = (rows: typeof ranked) => (
    <ul class="bare review-seats">
      {rows.map(({ number, seat, summary }) => (
        <Row key={number} seat={seat} summary={summary} solo={review.solo} />
      ))}
    </ul>
  );
  return (
    <section class="card review-summary">
      <h2>
        {winners.length > 0 ? verdict(names, winners, scores, seats) : t("ui.replay.unfinished")}
      </h2>
      {review.depth !== "full" && <p class="review-depth">{t(`review.depth.${review.depth}`)}</p>}
      {list(unfolded)}
      {folded.length > 0 && (
        <details>
          <summary>{t("review.others", { count: folded.length })}</summary>
          {list(folded)}
        </details>
      )}
      <details class="review-note">
        <summary>{t("review.help")}</summary>
        <p>{t("review.help.play")}</p>
        <p>{t("review.help.luck")}</p>
      </details>
    </section>
  );
}

function Row({ seat, summary, solo }: { seat: Seat; summary: SeatSummary; solo: boolean }) {
  const { score, loss, grade, mistakes, decisions, stood_in, luck_points, lead } = summary;
  const luck = Math.round(luck_points ?? 0);
  return (
    <li>
      <h3>
        <SeatBadge colour={seat.colour} />
        <span>{seat.name}</span>
        {score !== null && <b>{t("review.points", { number: score })}</b>}
      </h3>
      <dl>
        <dt>{t("review.play")}</dt>
        <dd>
          {grade && <b>{t(`review.grade.${grade}`)} </b>}
          {loss === null
            ? t("review.no_decisions")
            : t("review.loss", { loss: decimal(loss, 2), count: mistakes, decisions })}
          {stood_in > 0 && ` ${t("review.stood_in", { count: stood_in })}`}
        </dd>
        {luck_points !== null && lead !== null && (
          <>
            <dt>{t("review.luck")}</dt>
            <dd>
              <b>{t("review.points", { number: decimal(luck, 0, true) })} </b>
              {evenLuck(Math.round(lead) - luck, solo)}
            </dd>
          </>
        )}
      </dl>
    </li>
  );
}

/** The luck-adjusted result. */
function evenLuck(lead: number, solo: boolean): string {
  if (solo) return t("review.even.solo", { count: lead });
  const standing = lead > 0 ? "ahead" : lead < 0 ? "behind" : "level";
  return t(`review.even.${standing}`, { count: Math.abs(lead) });
}
