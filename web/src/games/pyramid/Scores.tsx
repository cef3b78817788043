/** The score track, the turn's points item by item, and the score card. */

import { t } from "../../i18n";
import { Explain, SeatMark } from "../../ui";
import { ColourMark } from "./GemCard";
import { type Props, scoreCardOf } from "./model";
import { tallyOf } from "./turn";

/** The track grows by this many points whenever the leader nears its end. */
const STRETCH = 50;
const PAWN = "M-9 12Q-9 6-4 1A8.5 8.5 0 1 1 4 1Q9 6 9 12Z";

export function Track({ view, seats, components: { behind } }: Props) {
  const best = Math.max(...view.seats.map((seat) => seat.score));
  const length = STRETCH * Math.ceil((best + 5) / STRETCH);
  const step = 10 * Math.ceil(length / 100);
  const along = (points: number) => `${(100 * points) / length}%`;
  const marks = Array.from({ length: Math.floor(length / step) + 1 }, (_, n) => n * step);
  const standings = seats.map(({ name }, n) => `${name} ${view.seats[n]?.score}`);
  return (
    <div class="pyramid-track" role="img" aria-label={t("pyramid.ui.track", { standings })}>
      <div class="pyramid-lane" style={{ "--step": along(step), "--seats": seats.length }}>
        {behind !== null && best >= behind && (
          <span class="pyramid-behind" style={{ width: along(best - behind) }} />
        )}
        {marks.map((points) => (
          <small key={points} style={{ left: along(points) }}>
            {points}
          </small>
        ))}
        {seats.map(({ colour }, n) => (
          <svg
            key={colour}
            class="pyramid-pawn"
            viewBox="-10 -16 20 29"
            data-score={view.seats[n]?.score}
            style={{ left: along(view.seats[n]?.score ?? 0), "--seat": n }}
            aria-hidden="true"
          >
            <path d={PAWN} style={{ fill: `var(--${colour})` }} />
            <SeatMark colour={colour} y={-6.5} size={9} fill="#ffffff" />
          </svg>
        ))}
      </div>
    </div>
  );
}

export function TurnTally({ view, log, seats }: Props) {
  const tally = tallyOf(view, log);
  const builder = tally && seats[tally.seat];
  if (!tally || !builder) return null;
  const { builds, bonus, picks } = tally;
  const sum = builds.reduce((a, b) => a + b, bonus + (picks[tally.seat] ?? 0));
  const paid = seats.flatMap((seat, n) => (picks[n] ? [{ ...seat, points: picks[n] }] : []));
  return (
    <dl class="pyramid-tally">
      <div class="pyramid-sum">
        <dt>
          <ColourMark colour={builder.colour} /> {builder.name}
        </dt>
        <dd key={sum}>+{sum}</dd>
      </div>
      <div>
        <dt>{t("pyramid.ui.tally.build")}</dt>
        <dd>{builds.join("+") || 0}</dd>
      </div>
      <div>
        <dt>{t("pyramid.ui.tally.bonus")}</dt>
        <dd>{bonus}</dd>
      </div>
      <div>
        <dt>{t("pyramid.ui.tally.picks")}</dt>
        <dd>
          {paid.length === 0 && 0}
          {paid.map(({ colour, name, points }) => (
            <span key={colour}>
              <ColourMark colour={colour} />
              <span class="sr-only">{name} </span>
              {points}
            </span>
          ))}
        </dd>
      </div>
    </dl>
  );
}

/** The score card of the seat whose turn it is. */
export function ScoreTable(game: Props) {
  const { build, pick } = scoreCardOf(game, game.view.seat);
  const special = game.view.seats[game.view.seat]?.special ?? false;
  const line = (name: string, points: number[]) => (
    <Explain class="pyramid-line" text={t(`pyramid.ui.table.${name}.help`)}>
      <span>{t(`pyramid.ui.table.${name}`)}</span>
      {points.map((worth, n) => (
        <span key={n}>
          <small>{n + 1}</small>
          <b>{worth}</b>
        </span>
      ))}
    </Explain>
  );
  return (
    <div class="pyramid-table" data-special={special || undefined}>
      <b>{t(special ? "pyramid.ui.table.special" : "pyramid.ui.table")}</b>
      {line("build", build)}
      {line("pick", pick)}
    </div>
  );
}
