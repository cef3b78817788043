/** Reading an event, and keeping it up to date. */

import { useEffect, useRef, useState } from "preact/hooks";
import { get, post, Refusal } from "../api/http";
import type { EventCard, EventTable, EventView } from "../api/schema";
import { language, type Message, t } from "../i18n";
import { loadWords } from "../i18n/words";

const POLL = 2000;

export async function loadEvent(id: string): Promise<{ first: EventView }> {
  const first = await get<EventView>(`/api/events/${id.toUpperCase()}`);
  await loadWords("club", first.game);
  return { first };
}

export interface LiveEvent {
  event: EventView | null;
  /** Why it is out of date. */
  trouble: Message | null;
  /** Posts to a path below the event's own. */
  send(path: string, data: object): Promise<void>;
}

/** The event, asked for again and again while the page is in sight. */
export function useEvent(id: string, first: EventView | null = null): LiveEvent {
  const [event, setEvent] = useState(first);
  const [trouble, setTrouble] = useState<Message | null>(null);
  const sent = useRef(0);

  useEffect(() => {
    let isAsking = false;
    async function ask() {
      if (isAsking || document.hidden) return;
      const before = sent.current;
      isAsking = true;
      try {
        const answer = await get<EventView>(`/api/events/${id}`);
        // An answer that set out before our own change would undo it on the screen.
        if (before === sent.current) setEvent(answer);
        setTrouble(null);
      } catch (error) {
        setTrouble(error instanceof Refusal ? error.reason : { key: "ui.offline" });
      }
      isAsking = false;
    }
    if (!first) void ask();
    const timer = setInterval(ask, POLL);
    document.addEventListener("visibilitychange", ask);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", ask);
    };
  }, [id]);

  async function send(path: string, data: object) {
    const answer = await post<EventView>(`/api/events/${id}/${path}`, data);
    sent.current += 1;
    setEvent(answer);
  }

  return { event, trouble, send };
}

export function titleOf(event: EventCard): string {
  return event.title || t("club.untitled", { game: t(`${event.game}.title`) });
}

export function dayOf(event: EventCard): string {
  return new Intl.DateTimeFormat(language.value, { dateStyle: "medium" }).format(event.created);
}

export function nameOf(event: EventView, entrant: number | null): string {
  return entrant === null ? t("club.bot") : event.entrants[entrant]?.name || t("club.deleted");
}

export function isMine(event: EventView, table: EventTable): boolean {
  return table.seats.some((entrant) => entrant !== null && event.mine.includes(entrant));
}

/** The tables of the latest round that have no result yet. */
export function inPlay(event: EventView): EventTable[] {
  return event.rounds.at(-1)?.filter((table) => table.scores === null) ?? [];
}

export function progressOf(event: EventView): string {
  const number = event.rounds.length;
  if (event.closed) return t("club.progress.closed");
  if (number === 0) return t("club.progress.gathering");
  const count = inPlay(event).length;
  const round = t("club.round.of", { number, rounds: Math.max(number, event.planned_rounds) });
  return `${round} · ${t(count ? "club.progress.playing" : "club.progress.over", { count })}`;
}

export function figure(value: number): string {
  return new Intl.NumberFormat(language.value, { maximumFractionDigits: 2 }).format(value);
}
