import { get } from "../api/http";
import type { SeasonView } from "../api/schema";
import { language, t } from "../i18n";
import { loadWords } from "../i18n/words";
import { Page } from "../pages/Page";
import { EventLinks } from "./EventLinks";
import { figure, titleOf } from "./event";
import "../pages/cards.css";
import "./club.css";

export async function prepare({ id }: { id: string }) {
  const season = await get<SeasonView>(`/api/seasons/${id}`);
  await loadWords("club", ...season.events.map(({ game }) => game));
  return { season };
}

export default function SeasonPage({ id, season }: { id: string; season: SeasonView }) {
  const title = season.events.at(-1)?.season;
  const day = new Intl.DateTimeFormat(language.value, { month: "short", day: "numeric" });
  return (
    <Page title={title} width="text">
      <div class="stack">
        <header class="club-head">
          <p class="eyebrow">{t("club.new.season")}</p>
          <h1>{title}</h1>
        </header>
        <section class="card panel stack">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <div class="club-wide" tabIndex={0}>
            <table class="club-standings">
              <thead>
                <tr>
                  <td />
                  <th scope="col">{t("ui.name")}</th>
                  <th scope="col">{t("club.points")}</th>
                  {season.events.map((event) => (
                    <th key={event.id} scope="col" title={titleOf(event)}>
                      {day.format(event.created)}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {season.standings.map((row) => (
                  <tr key={row.name}>
                    <td>{row.place}</td>
                    <th scope="row">{row.name}</th>
                    <td>
                      <strong>{figure(row.points)}</strong>
                    </td>
                    {row.events.map((points, i) => (
                      <td key={i} class="soft">
                        {points === null ? "–" : figure(points)}
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
          <div class="links">
            <a href={`/api/seasons/${id}/results.csv`} download="">
              {t("club.csv")}
            </a>
          </div>
        </section>
        <EventLinks title={t("club.season.events")} events={season.events} />
      </div>
    </Page>
  );
}
