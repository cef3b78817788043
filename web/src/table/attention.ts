/** How the table reaches somebody who is not looking at it: speech, sound and the tab's title. */

import { useEffect, useRef } from "preact/hooks";
import type { BoardProps } from "../games/contract";
import { t } from "../i18n";
import { useTitle } from "../pages/Page";
import { announce, play, useFreshEntries } from "../ui";
import { prepareSound } from "../ui/sound";
import { statusOf } from "./Bar";
import { linesOf } from "./Log";
import { type At, dueHere } from "./session";

/** After a long absence, or among many seats, only the latest lines are read out. */
const MOST_LINES = 24;

/** Calls back when a value changes, but not for its first. */
export function useChange<Value>(value: Value, onChange: (value: Value) => void): void {
  const last = useRef(value);
  useEffect(() => {
    if (last.current !== value) onChange(value);
    last.current = value;
  }, [value]);
}

export function useAttention(at: At, board: BoardProps): void {
  const { live, table } = at.state;
  const due = dueHere(at.state).length > 0;
  const title = t(`${table.game}.title`);
  useTitle(due ? `● ${t("ui.your_turn")} · ${title}` : title);
  useChange(due, (now) => now && !live.race && play("turn"));

  useFreshEntries(board.log, (entries) => {
    const lines = linesOf(entries).slice(-MOST_LINES);
    if (lines.length > 0) announce(lines.join(" "));
  });
  const name = live.prompt && live.mine.length > 1 ? `${at.names[live.seat ?? 0]}: ` : "";
  const status = live.prompt || live.result ? name + statusOf(at) : "";
  useEffect(() => {
    if (status) announce(status);
  }, [status]);

  useWakeLock(live.status === "playing");
  useEffect(prepareSound, []);
}

/** Keeps the screen on while others think. Over plain HTTP there is no such lock. */
function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const take = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    take();
    addEventListener("visibilitychange", take);
    return () => {
      removeEventListener("visibilitychange", take);
      void lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
