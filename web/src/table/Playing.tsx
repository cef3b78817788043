import { useEffect, useState } from "preact/hooks";
import type { Site } from "../api/schema";
import type { GameModule } from "../games/contract";
import { t } from "../i18n";
import { here, navigate, visit } from "../router";
import { muted, reducedMotion } from "../settings";
import { Button, play, useKeys } from "../ui";
import { Advice } from "./Advice";
import { useAttention, useChange } from "./attention";
import { Bar } from "./Bar";
import { useFollowingFocus } from "./focus";
import { Guide } from "./Guide";
import { Handover } from "./Handover";
import { useHints } from "./Hints";
import { Layout } from "./Layout";
import { LiveSeats } from "./LiveSeats";
import { Log } from "./Log";
import { type Sheet, Sheets, TableTags, TITLES } from "./Menu";
import { Notices } from "./Notices";
import { ReadyCheck } from "./ReadyCheck";
import { type At, boardProps } from "./session";
import { TakeSeat } from "./TakeSeat";
import { Touch } from "./Touch";

interface Props {
  at: At;
  known: Site;
  module: GameModule;
  fromLobby: boolean;
}

/** Long enough to see the last move before the final score covers it. */
const LAST_LOOK = 1100;

/** The open sheet. The final score opens at the end and for a rematch, which spectators just follow. */
function useSheet({ state: { live } }: At) {
  const over = live.status === "over";
  const [sheet, setSheet] = useState<Sheet | null>(over ? "result" : null);
  const [ended, setEnded] = useState(false);
  useChange(over, setEnded);
  useEffect(() => {
    if (!ended) return;
    play("win");
    const timer = setTimeout(() => setSheet("result"), reducedMotion.peek() ? 0 : LAST_LOOK);
    return () => clearTimeout(timer);
  }, [ended]);
  useChange(live.next, (next) => {
    if (next === null) return;
    if (live.mine.length > 0 || live.host) setSheet("result");
    else navigate(`/t/${next}${here().search}`);
  });
  return [sheet, setSheet] as const;
}

export function Playing({ at, known, module, fromLobby }: Props) {
  const { session, state } = at;
  const { live, table } = state;
  const [sheet, open] = useSheet(at);
  const hints = useHints(at, !live.race && session.connection.online.value);
  const board = { ...boardProps(at), hint: hints.offer };
  useAttention(at, board);
  useFollowingFocus(fromLobby || visit.peek() > 0);
  useKeys({
    u: board.canUndo && board.undo,
    c: board.canConfirm && board.confirm,
    h: hints.toggle ?? false,
    l: () => open("log"),
    "?": () => open("help"),
  });

  const tools = (
    <>
      <TableTags at={at} />
      <Button kind="quiet" icon="help" label={t("ui.help")} onClick={() => open("help")} />
      <Button
        kind="quiet"
        icon="people"
        label={t(TITLES.players)}
        onClick={() => open("players")}
      />
      <Button
        kind="quiet"
        icon={muted.value ? "mute" : "sound"}
        label={t(muted.value ? "ui.unmute" : "ui.mute")}
        onClick={() => (muted.value = !muted.value)}
      />
      <Button kind="quiet" icon="menu" label={t("ui.menu")} onClick={() => open("menu")} />
    </>
  );
  const guide = table.guided && live.mine.length > 0 && module.guide;
  const seatless = !session.watching && !board.over && live.mine.length === 0;
  return (
    <Layout
      game={table.game}
      tools={tools}
      seats={<LiveSeats at={at} seats={board.seats} />}
      board={
        live.cover === null ? <module.Board {...board} /> : <Handover at={at} seat={live.cover} />
      }
      guide={
        <>
          <Advice at={at} openPlayers={() => open("players")} />
          {guide && (
            <Guide at={at} board={board} tips={guide.tips} card={module.rulesCard?.(board)} />
          )}
        </>
      }
      stale={!session.connection.online.value}
      over={
        <>
          {live.race && <ReadyCheck at={at} race={live.race} />}

          {seatless && live.seats.some((seat) => seat.kind === "open") && (
            <div class="veil">
              <div class="card free-seat">
                <TakeSeat at={at} />
              </div>
            </div>
          )}
          <Notices session={session} />
          <Touch session={session} />
          {sheet && (
            <Sheets sheet={sheet} open={open} at={at} known={known} module={module} board={board} />
          )}
        </>
      }
      bar={
        <Bar
          at={at}
          board={board}
          progress={module.progress?.(board) ?? null}
          hints={hints.panel}
          onHint={hints.toggle}
          open={open}
        />
      }
      side={<Log log={board.log} seats={board.seats} unconfirmed={state.pending} />}
    />
  );
}
