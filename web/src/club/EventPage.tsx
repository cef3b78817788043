import { useEffect } from "preact/hooks";
import { sentence, site } from "../api/http";
import type { EventView, Site } from "../api/schema";
import { t } from "../i18n";
import { Page, Trouble } from "../pages/Page";
import { Attendance } from "./Attendance";
import { dayOf, loadEvent, progressOf, titleOf, useEvent } from "./event";
import { follow } from "./following";
import { Organiser } from "./Organiser";
import { Rounds } from "./Rounds";
import { Standings } from "./Standings";
import { Welcome } from "./Welcome";
import "../pages/cards.css";
import "./club.css";

export async function prepare({ id }: { id: string }) {
  const [known, { first }] = await Promise.all([site(), loadEvent(id)]);
  return { known, first };
}

export default function EventPage({ first, known }: { first: EventView; known: Site }) {
  const { event: latest, trouble, send } = useEvent(first.id, first);
  const event = latest ?? first;
  const isIn = event.mine.length > 0 && !event.closed;

  useEffect(() => {
    if (isIn) follow(event.id);
  }, [isIn]);

  if (trouble?.key === "club.not_found") return <Trouble reason={trouble} />;
  return (
    <Page title={titleOf(event)}>
      <header class="club-head">
        <p class="eyebrow">
          {t(`${event.game}.title`)} · {dayOf(event)}
        </p>
        <h1>{titleOf(event)}</h1>
        <p class="soft">{progressOf(event)}</p>
        {trouble && <p class="problem">{sentence(trouble)}</p>}
      </header>
      <div class="club-columns">
        <div class="stack">
          {event.organiser && <Organiser event={event} send={send} />}
          <Attendance event={event} send={send} />
        </div>
        <div class="stack club-side">
          {!event.closed && (
            <details class="card panel" open={event.organiser && event.rounds.length === 0}>
              <summary>{t("club.invite")}</summary>
              <Welcome id={event.id} known={known} />
            </details>
          )}
          <section class="card panel stack">
            <h2>{t("club.standings")}</h2>
            {event.standings.length > 0 && <Standings event={event} />}
            <p class="soft club-small">
              {t("club.points.help")} {event.same_dice && t("club.same_dice.help")}
            </p>
            <div class="links">
              <a href={`/club/${event.id}/tv`}>{t("club.tv")}</a>
              {event.season_id && <a href={`/season/${event.season_id}`}>{event.season}</a>}
              <a href={`/api/events/${event.id}/results.csv`} download="">
                {t("club.csv")}
              </a>
            </div>
          </section>
        </div>
        <div class="stack">
          <Rounds event={event} send={send} />
        </div>
      </div>
    </Page>
  );
}
