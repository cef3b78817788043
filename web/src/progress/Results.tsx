import { useState } from "preact/hooks";
import type { GameResult } from "../api/schema";
import { t } from "../i18n";
import { botLabel, listOf } from "../names";
import { Button } from "../ui";
import { dayOf, points } from "./figures";

const FOLDED = 8;

function headline({ place, sides, score, people, bots }: GameResult): string {
  if (sides === 1) return t("ui.result.solo", { count: score });
  const rivals = [
    ...(people ? [t("progress.people", { count: people })] : []),
    ...bots.map(botLabel),
  ];
  const key = place === 1 ? "progress.result.won" : "progress.result.placed";
  return t(key, { place, sides, score, rivals: listOf(rivals) });
}

export function Results({ results }: { results: GameResult[] }) {
  const [isFolded, setFolded] = useState(true);
  const contests = results.filter(({ sides }) => sides > 1);
  const won = contests.filter(({ place }) => place === 1).length;
  return (
    <section class="card panel stack">
      <h2>{t("progress.results")}</h2>
      {results.length === 0 && <p class="soft">{t("progress.results.none")}</p>}
      {contests.length > 0 && <p>{t("progress.results.won", { won, games: contests.length })}</p>}
      <ul class="progress-results bare">
        {results.slice(0, isFolded ? FOLDED : undefined).map((one, i) => (
          <li key={i}>
            {one.table ? <a href={`/review/${one.table}`}>{headline(one)}</a> : headline(one)}
            <small class="soft">
              {[
                dayOf(one.at),
                one.unrated
                  ? t(`progress.unrated.${one.unrated}`)
                  : t("progress.result.rating", { rating: one.rating ?? 0 }),
                one.loss !== null && t("progress.result.loss", { points: points(one.loss, 2) }),
              ]
                .filter(Boolean)
                .join(" · ")}
            </small>
          </li>
        ))}
      </ul>
      {isFolded && results.length > FOLDED && (
        <Button size="small" onClick={() => setFolded(false)}>
          {t("progress.results.all")}
        </Button>
      )}
    </section>
  );
}
