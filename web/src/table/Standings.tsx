import type { Part } from "../api/schema";
import type { Seat } from "../games/contract";
import { capitalise, say, t } from "../i18n";
import { Icon, SeatBadge } from "../ui";
import { teamNotes, teamScore } from "./Seats";
import "./result.css";

export function Parts({ parts, total }: { parts: Part[]; total?: number }) {
  return (
    <dl class="parts">
      {parts.map(({ label, points }, i) => (
        <div key={i}>
          <dt>{capitalise(say(label))}</dt>
          <dd>{points}</dd>
        </div>
      ))}
      {total !== undefined && (
        <div class="parts-total">
          <dt>{t("ui.total")}</dt>
          <dd>{total}</dd>
        </div>
      )}
    </dl>
  );
}

interface Props {
  seats: Seat[];
  winners: number[];
  breakdown: Part[][];
  /** The seats whose parts show at first. */
  unfolded: number[];
}

/** The final scores, winners first, each opening to its parts. */
export function Standings({ seats, winners, breakdown, unfolded }: Props) {
  const won = (seat: number) => Number(winners.includes(seat));
  const team = (seat: number) => teamScore(seats, seat);
  const ranked = seats
    .map((seat, number) => ({ ...seat, number }))
    .sort(
      (a, b) =>
        won(b.number) - won(a.number) ||
        team(b.number) - team(a.number) ||
        a.side - b.side ||
        b.score - a.score,
    );
  return (
    <ol class="standings bare">
      {ranked.map(({ number, name, colour, score }) => (
        <li key={number}>
          <details open={unfolded.includes(number)}>
            <summary>
              <SeatBadge colour={colour} size={24} />
              <bdi>{name}</bdi>
              {winners.includes(number) && seats.length > 1 && <Icon name="crown" />}
              <small class="soft">{teamNotes(seats, number).at(-1)?.text}</small>
              <b>{score}</b>
              <Icon name="next" />
            </summary>
            <Parts parts={breakdown[number] ?? []} />
          </details>
        </li>
      ))}
    </ol>
  );
}
