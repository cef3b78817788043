import { useEffect, useState } from "preact/hooks";
import { sentence } from "../api/http";
import { say, t } from "../i18n";
import { verdict } from "../names";
import { useTitle } from "../pages/Page";
import { RecordLink } from "../pages/RecordLink";
import { Layout } from "../table/Layout";
import { Log } from "../table/Log";
import { Seats, teamNotes } from "../table/Seats";
import { Standings } from "../table/Standings";
import { announce, Button, Dialog, type IconName, LinkButton, useKeys } from "../ui";
import { useTask } from "../ui/useTask";
import { playOn } from "./playOn";
import { frameProps, ReplayBoard } from "./ReplayBoard";
import { usePlace } from "./usePlace";
import { type Replay, useFrame } from "./useReplay";

const STEP_TIME = 900;

/** The event that is showing, and ways to move it. */
function usePosition(last: number) {
  const [at, setAt] = usePlace(0, last);
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (!playing) return;
    if (at === last) return setPlaying(false);
    const timer = setTimeout(() => setAt(at + 1), STEP_TIME);
    return () => clearTimeout(timer);
  }, [playing, at]);

  function go(to: number) {
    setPlaying(false);
    setAt(Math.max(0, Math.min(last, to)));
  }

  function toggle() {
    if (!playing) setAt(at === last ? 0 : at + 1);
    setPlaying(!playing);
  }
  return { at, playing, go, toggle };
}

export function Viewer({ replay }: { replay: Replay }) {
  const { game, events, winners } = replay.head;
  const { at, playing, go, toggle } = usePosition(events);
  const [menu, setMenu] = useState(false);
  const shown = useFrame(replay, at);
  const board = frameProps(replay, shown);
  const words = replay.caption(shown);
  const progress = replay.module.progress?.(board);
  useTitle(`${t("ui.replay")} · ${t(`${game}.title`)}`);
  useEffect(() => announce(words), [shown]);
  useKeys({
    arrowleft: () => go(at - 1),
    arrowright: () => go(at + 1),
    home: () => go(0),
    end: () => go(events),
  });

  const step = (icon: IconName, to: number) => (
    <Button
      kind="quiet"
      size="small"
      icon={icon}
      label={t(`ui.replay.${icon}`)}
      aria-disabled={to < 0 || to > events || to === at}
      onClick={() => go(to)}
    />
  );
  const bar = (
    <section class="bar replay-bar" aria-label={t("ui.replay")}>
      <p class="prompt">{replay.trouble.value ? sentence(replay.trouble.value) : words}</p>
      <p class="replay-count">
        {progress && <span>{say(progress)}</span>}
        <span>
          {at} / {events}
        </span>
      </p>
      <div class="replay-controls">
        {step("first", 0)}
        {step("back", at - 1)}
        <Button
          kind="primary"
          size="small"
          icon={playing ? "pause" : "play"}
          data-means="play"
          label={t(playing ? "ui.replay.pause" : "ui.replay.play")}
          onClick={toggle}
        />
        {step("next", at + 1)}
        {step("last", events)}
        <input
          type="range"
          min={0}
          max={events}
          value={at}
          aria-label={t("ui.replay.event")}
          onInput={(input) => go(input.currentTarget.valueAsNumber)}
        />
      </div>
    </section>
  );
  return (
    <Layout
      game={game}
      tools={
        <>
          <span class="tag">{t("ui.replay")}</span>
          <Button kind="quiet" icon="menu" label={t("ui.menu")} onClick={() => setMenu(true)} />
        </>
      }
      seats={
        <Seats
          seats={board.seats}
          due={board.actors}
          winners={board.over ? winners : []}
          own={null}
          notes={(seat) => teamNotes(board.seats, seat)}
        />
      }
      board={<ReplayBoard replay={replay} at={at} />}
      over={menu && <Menu replay={replay} at={shown} onClose={() => setMenu(false)} />}
      bar={bar}
      side={<Log log={board.log} seats={board.seats} />}
    />
  );
}

function Menu({ replay, at, onClose }: { replay: Replay; at: number; onClose(): void }) {
  const { head, source } = replay;
  const task = useTask();
  const scores = head.breakdown.map((parts) => parts.reduce((sum, part) => sum + part.points, 0));
  const final = replay.seats(at).map((seat, i) => ({ ...seat, score: scores[i] ?? 0 }));
  const ended = head.winners.length > 0;

  return (
    <Dialog title={t("ui.replay")} onClose={onClose}>
      <div class="stack">
        <h3>
          {ended
            ? verdict(
                final.map(({ name }) => name),
                head.winners,
                scores,
                final,
              )
            : t("ui.replay.unfinished")}
        </h3>
        <Standings seats={final} winners={head.winners} breakdown={head.breakdown} unfolded={[]} />
        {task.problem}
        <div class="menu">
          <LinkButton icon="home" href="/">
            {t("ui.home")}
          </LinkButton>
          <Button
            icon="dice"
            disabled={task.busy || (ended && at === head.events)}
            onClick={() => task.run(() => playOn(replay, at))}
          >
            {t("ui.replay.play_on")}
          </Button>
          {typeof source === "string" && (
            <>
              <LinkButton icon="back" href={`/t/${source}`}>
                {t("replay.to_game")}
              </LinkButton>
              <RecordLink table={source} />
            </>
          )}
          {ended && (
            <Button icon="chart" onClick={() => replay.openIn("review")}>
              {t("ui.review")}
            </Button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
