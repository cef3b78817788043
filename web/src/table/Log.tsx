import { useLayoutEffect, useRef } from "preact/hooks";
import type { LogEntry, Seat, SeatColour } from "../games/contract";
import { say, t } from "../i18n";
import { Icon, SeatBadge } from "../ui";
import "./log.css";

const SHOWN = 200;

/** The entries with something to say. A run of a stand-in's silent steps is said only once. */
function told(log: LogEntry[]): LogEntry[] {
  return log.filter(({ actor, lines: [first, second] }, i) => {
    if (!first || second || !first.key.startsWith("table.stand_in.")) return first;
    return log[i + 1]?.actor !== actor || log[i + 1]?.lines[0]?.key !== first.key;
  });
}

export function linesOf(entries: LogEntry[]): string[] {
  return told(entries).flatMap((entry) => entry.lines.map((line) => say(line)));
}

interface Props {
  log: LogEntry[];
  seats: Seat[];
  /** Entries that the other players have not seen. */
  unconfirmed?: LogEntry[];
}

/** What has happened, with the latest at the bottom and in sight unless the reader has scrolled up. */
export function Log({ log, seats, unconfirmed = [] }: Props) {
  const box = useRef<HTMLElement>(null);
  const following = useRef(true);
  const entries = told(log).slice(-SHOWN);
  useLayoutEffect(() => {
    // A dialog has no size until its own effect has opened it.
    queueMicrotask(() => following.current && box.current?.scrollTo(0, box.current.scrollHeight));
  }, [entries.at(-1)]);
  return (
    <section
      ref={box}
      class="log"
      aria-label={t("ui.log")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < 40;
      }}
    >
      {entries.length === 0 && <p class="soft">{t("ui.log.empty")}</p>}
      <ol class="bare">
        {entries.map((entry) => (
          <Row
            key={entry.index}
            entry={entry}
            colour={seats[entry.actor]?.colour}
            draft={unconfirmed.includes(entry)}
          />
        ))}
      </ol>
    </section>
  );
}

/** A component of its own, so that a long log is not drawn again for each new entry. */
function Row({ entry, colour, draft }: { entry: LogEntry; colour?: SeatColour; draft: boolean }) {
  return (
    <li class={draft ? "log-draft" : undefined}>
      {colour ? <SeatBadge colour={colour} size="1em" /> : <Icon name="dice" />}
      <span>{linesOf([entry]).join(" ")}</span>
    </li>
  );
}
