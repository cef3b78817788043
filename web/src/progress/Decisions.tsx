/** What a player's decisions cost: game by game, and kind by kind. */

import type { GameResult, Progress } from "../api/schema";
import { capitalise, say, t } from "../i18n";
import { useSize } from "../ui";
import { dayOf, points } from "./figures";

const CHARTED = 60;
const TREND_GAMES = 5;

export function Decisions({ progress }: { progress: Progress }) {
  const { loss, grade, kinds, unweighed } = progress;
  const weighed = progress.results.filter((one) => one.loss !== null).slice(0, CHARTED);
  if (progress.results.length === 0) return null;
  return (
    <section class="card panel stack">
      <h2>{t("progress.decisions")}</h2>
      {loss !== null && (
        <p>
          <strong>{t("progress.loss", { points: points(loss, 2) })}</strong>{" "}
          {grade && <span class="tag tag-accent">{t(`progress.grade.${grade}`)}</span>}
        </p>
      )}
      {weighed.length > 1 && <Trend results={weighed.reverse()} />}
      <p class="soft">{t("progress.loss.help")}</p>
      {kinds.length > 0 && (
        <div>
          <h3>{t("progress.kinds")}</h3>
          <dl class="parts">
            {kinds.map((kind, i) => (
              <div key={i}>
                <dt>{capitalise(say(kind.words))}</dt>
                <dd>{points(kind.points, 1)}</dd>
              </div>
            ))}
          </dl>
        </div>
      )}
      <div role="status">
        {unweighed > 0 && <p class="notice">{t("progress.weighing", { count: unweighed })}</p>}
      </div>
    </section>
  );
}

/** A dot for each game, and a line for the mean of the last few. */
function Trend({ results }: { results: GameResult[] }) {
  const [frame, { width }] = useSize<HTMLDivElement>();
  const losses = results.map((one) => one.loss ?? 0);
  const top = Math.max(0.1, ...losses);
  const x = (i: number) => 40 + (i * (width - 48)) / (losses.length - 1);
  const y = (loss: number) => 118 - (108 * loss) / top;
  const line = losses.map((_, i) => {
    const last = losses.slice(Math.max(0, i + 1 - TREND_GAMES), i + 1);
    return `${x(i)},${y(last.reduce((sum, loss) => sum + loss) / last.length)}`;
  });
  const label = t("progress.trend", { losses: losses.map((loss) => points(loss, 2)) });
  return (
    <div ref={frame}>
      <svg class="progress-trend" role="img" aria-label={label}>
        {[0, top / 2, top].map((loss) => (
          <g key={loss}>
            <line x1={36} x2="100%" y1={y(loss)} y2={y(loss)} />
            <text x={31} y={y(loss) + 4} text-anchor="end">
              {points(loss, 2)}
            </text>
          </g>
        ))}
        <polyline points={line.join(" ")} />
        {losses.map((loss, i) => (
          <circle key={i} cx={x(i)} cy={y(loss)} r={3.5} />
        ))}
        <text x={36} y={137}>
          {dayOf(results[0]?.at ?? 0)}
        </text>
        <text x="100%" y={137} text-anchor="end">
          {dayOf(results.at(-1)?.at ?? 0)}
        </text>
      </svg>
    </div>
  );
}
