import { useEffect, useState } from "preact/hooks";
import { get } from "../api/http";
import type { Best, Bests } from "../api/schema";
import type { TableState } from "../api/tableState";
import type { Seat } from "../games/contract";
import { t } from "../i18n";
import { hadHelp, verdict, winnersOf } from "../names";
import { RecordLink } from "../pages/RecordLink";
import { here, navigate } from "../router";
import { Button, Gem, LinkButton, SEAT_CUTS } from "../ui";
import { DiceVerdict } from "./DiceVerdict";
import { HelpHad } from "./HelpHad";
import { SeriesSheet } from "./SeriesSheet";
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
        <h3>{verdict(names, winners, live.scores, seats)}</h3>
        {champions.length > 0 && <p>{winnersOf("series", names, champions, seats)}</p>}
        {seats.length === 1 && live.mine.length === 1 && <BestScore state={state} />}
      </div>
      <HelpHad at={at} />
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
      <LinkButton kind="primary" class="hinted" href={`/t/${live.next}${here().search}`}>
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
function BestScore({ state: { table, live } }: { state: TableState }) {
  const [bests, setBests] = useState<Bests["bests"]>([]);
  useEffect(() => {
    get<Bests>(`/api/games/${table.game}/bests`).then(
      (found) => setBests(found.bests),
      () => setBests([]),
    );
  }, [table.id]);
  const terms = ({ options, edition, daily }: Pick<Best, "options" | "edition" | "daily">) =>
    JSON.stringify([options, edition, daily]);
  const helped = hadHelp(live.help);
  const best = bests.find((other) => terms(other) === terms(table) && other.helped === helped);
  if (!best) return null;
  const key = `ui.bests.${best.table === table.id ? "new" : "yours"}${helped ? ".helped" : ""}`;
  return <p>{t(key, { score: best.score })}</p>;
}
