import { useEffect } from "preact/hooks";
import type { RaceClock } from "../games/contract";
import { t } from "../i18n";
import { announce } from "./announce";
import { useSecondsLeft } from "./hooks";
import { play } from "./sound";

const HURRY = 5;

/** A ring that empties, around the seconds left. It ticks at the end. `size` is in pixels. */
export function RaceTimer({ clock, size = 56 }: { clock: RaceClock; size?: number }) {
  const running = useSecondsLeft(clock.endsAt);
  const left = Math.min(running ?? Infinity, Math.ceil(clock.seconds));
  const hurry = running !== null && left <= HURRY;
  useEffect(() => {
    if (hurry && left > 0) play("tick");
    if (hurry && left === HURRY) announce(t("ui.seconds_left", { count: left }));
  }, [hurry, left]);
  // The ring glides for a second towards where it will be at the next tick.
  const share = running === null ? 1 : Math.max(0, left - 1) / clock.seconds;
  return (
    <div
      class={hurry ? "timer timer-hurry" : "timer"}
      style={{ "--size": `${size}px` }}
      role="timer"
      aria-label={t("ui.seconds_left", { count: left })}
    >
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <circle r="44" />
        <circle r="44" pathLength={1} style={{ strokeDashoffset: String(1 - share) }} />
      </svg>
      <span>{left}</span>
    </div>
  );
}
