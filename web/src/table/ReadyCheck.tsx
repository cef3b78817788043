import { useEffect } from "preact/hooks";
import type { Race } from "../api/schema";
import { t } from "../i18n";
import { listOf } from "../names";
import { announce, Button, play, stopIf, useSecondsLeft } from "../ui";
import { useFocus } from "./focus";
import type { At } from "./session";

/** Before a timed phase: the ready check, then the countdown. */
export function ReadyCheck({ at, race }: { at: At; race: Race }) {
  const { session, state } = at;
  const game = state.table.game;
  const starts = race.starts === null ? null : session.connection.clock.local(race.starts);
  if (race.phase === "ready") return <Ready at={at} race={race} />;
  if (race.phase === "countdown") return <Countdown starts={starts} />;
  return starts === null ? null : <Go words={t(`${game}.race.go`)} until={starts + GO_SHOWS} />;
}

const GO_SHOWS = 1200;

function Ready({ at: { session, state, names }, race }: { at: At; race: Race }) {
  const { mine, waiting } = state.live;
  const unready = race.seats.filter((seat) => waiting.includes(seat) && !race.ready.includes(seat));
  const own = unready.find((seat) => mine.includes(seat));
  const card = useFocus<HTMLDivElement>(own);
  const words = t(`${state.table.game}.race.ready`);
  useEffect(() => {
    if (own !== undefined) announce(words);
  }, [own]);
  return (
    <div class="veil">
      <div ref={card} class="card veil-card ready-check" data-means={own}>
        {own !== undefined && mine.length > 1 && (
          <p class="eyebrow">{t("ui.pass.to", { seat: own })}</p>
        )}
        <h2>{words}</h2>
        <p class="soft">{t("ui.race.length", { count: Math.round(race.seconds) })}</p>
        {own === undefined ? (
          <p>{t("ui.waiting", { who: listOf(unready.map((seat) => names[seat] ?? "")) })}</p>
        ) : (
          <Button
            kind="primary"
            size="large"
            onClick={() => session.ask({ type: "ready" })}
            {...stopIf(true, true)}
          >
            {t("ui.race.ready")}
          </Button>
        )}
      </div>
    </div>
  );
}

function Countdown({ starts }: { starts: number | null }) {
  const left = Math.max(1, useSecondsLeft(starts) ?? 1);
  useEffect(() => {
    play("tick");
    announce(String(left));
  }, [left]);
  return (
    <div class="veil">
      <p key={left} class="countdown" aria-hidden="true">
        {left}
      </p>
    </div>
  );
}

function Go({ words, until }: { words: string; until: number }) {
  const showing = useSecondsLeft(until) !== 0;
  useEffect(() => {
    if (!showing) return;
    play("go");
    announce(words);
  }, []);
  if (!showing) return null;
  return (
    <p class="go" aria-hidden="true">
      {words}
    </p>
  );
}
