import { useEffect, useState } from "preact/hooks";
import { get } from "../api/http";
import type { Bests } from "../api/schema";
import type { TableState } from "../api/tableState";
import type { Seat } from "../games/contract";
import { t } from "../i18n";
import { listOf, verdict } from "../names";
import { RecordLink } from "../pages/RecordLink";
import { navigate } from "../router";
import { Button, Gem, LinkButton, SEAT_CUTS } from "../ui";
import { DiceVerdict } from "./About";
import { Standings } from "./Standings";
import type { At } from "./session";

/** The final score with its parts, the series so far, and where to go from here. */
export function Result({ at, seats }: { at: At; seats: Seat[] }) {
  const { state, names } = at;
  const { live, table } = state;
  if (!live.result) return null;
  const { winners, breakdown } = live.result;
  const champions = live.series.length > 1 && seats.length > 1 ? live.series.winners : [];
  return (
    <div class="stack result">
      <div class="velvet result-banner">
        <Trophy winner={seats[winners[0] ?? 0]} />
        <h3>{verdict(names, winners, live.scores)}</h3>
        {champions.length > 0 && (
          <p>
            {t("ui.series.wins", {
              who: listOf(champions.map((seat) => names[seat] ?? "")),
              count: champions.length,
            })}
          </p>
        )}
        {seats.length === 1 && live.mine.length === 1 && <BestScore state={state} />}
      </div>
      <Standings
        seats={seats}
        winners={winners}
        breakdown={breakdown}
        unfolded={[live.seat ?? winners[0] ?? 0]}
      />
      <SeriesSheet at={at} />
      <DiceVerdict state={state} />
      <div class="result-foot">
        <div class="row result-links">
          <LinkButton size="small" icon="chart" href={`/review/${table.id}`}>
            {t("ui.review")}
          </LinkButton>
          <LinkButton size="small" icon="play" href={`/replay/${table.id}`}>
            {t("ui.replay")}
          </LinkButton>
          <RecordLink table={table.id} small />
        </div>
        <div class="row">
          <LinkButton href="/">{t("ui.home")}</LinkButton>
          <NextGame at={at} />
        </div>
      </div>
    </div>
  );
}

function Trophy({ winner }: { winner: Seat | undefined }) {
  const colour = winner?.colour ?? "yellow";
  const sparks = [
    [-62, -6, 13],
    [-38, -20, 8],
    [40, 14, 9],
    [60, -12, 14],
    [-88, 10, 7],
    [88, 6, 7],
  ];
  return (
    <svg viewBox="-110 -32 220 64" aria-hidden="true">
      {sparks.map(([x, y, size]) => (
        <Gem key={x} x={x} y={y} size={size} colour="brass" cut="star" />
      ))}
      <Gem size={58} colour={colour} cut={SEAT_CUTS[colour]} />
    </svg>
  );
}

function NextGame({ at: { session, state } }: { at: At }) {
  const { live, table } = state;
  const inSeries = live.series.games.length < live.series.length;

  async function rematch() {
    await session.ask({ type: "rematch" });
    const next = session.connection.state.peek()?.live.next;
    if (next) navigate(`/t/${next}`);
  }

  if (table.guided) {
    return (
      <LinkButton kind="primary" href={`/new/${table.game}`}>
        {t("ui.result.for_real")}
      </LinkButton>
    );
  }
  if (live.next) {
    return (
      <LinkButton kind="primary" class="hinted" href={`/t/${live.next}${location.search}`}>
        {t(inSeries ? "ui.series.join" : "ui.rematch.join")}
      </LinkButton>
    );
  }
  if (live.mine.length === 0 && !live.host) return null;
  return (
    <Button kind="primary" onClick={rematch}>
      {t(inSeries ? "ui.series.next" : table.players > 1 ? "ui.rematch" : "ui.rematch.solo")}
    </Button>
  );
}

/** How a solo score compares with the visitor's best on the same terms. */
function BestScore({ state: { table } }: { state: TableState }) {
  const [bests, setBests] = useState<Bests["bests"]>([]);
  useEffect(() => {
    get<Bests>(`/api/games/${table.game}/bests`).then(
      (found) => setBests(found.bests),
      () => setBests([]),
    );
  }, [table.id]);
  const terms = ({
    options,
    edition,
    daily,
  }: Pick<typeof table, "options" | "edition" | "daily">) =>
    JSON.stringify([options, edition, daily]);
  const best = bests.find((other) => terms(other) === terms(table));
  if (!best) return null;
  return (
    <p>
      {best.table === table.id ? t("ui.bests.new") : t("ui.bests.yours", { score: best.score })}
    </p>
  );
}

/** The score sheet of a series: a row for each seat, a column for each game. */
export function SeriesSheet({ at: { state, names } }: { at: At }) {
  const { length, games, totals } = state.live.series;
  if (length === 1) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="series" tabIndex={0}>
      <table>
        <caption>{t("ui.series.sheet", { played: games.length, count: length })}</caption>
        <thead>
          <tr>
            <th scope="col">{t("ui.name")}</th>
            {games.map((game, i) => (
              <th key={game.table} scope="col">
                <a href={`/replay/${game.table}`}>{i + 1}</a>
              </th>
            ))}
            <th scope="col">{t("ui.total")}</th>
          </tr>
        </thead>
        <tbody>
          {names.map((name, seat) => (
            <tr key={seat}>
              <th scope="row">{name}</th>
              {games.map(({ table, scores, winners }) => (
                <td key={table}>{winners.includes(seat) ? <b>{scores[seat]}</b> : scores[seat]}</td>
              ))}
              <td>{totals[seat]}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
