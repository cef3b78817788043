import type { EventView } from "../api/schema";
import { t } from "../i18n";
import { figure, inPlay, nameOf } from "./event";

interface Props {
  event: EventView;
  /** The part of the list to show. */
  from?: number;
  to?: number;
}

export function Standings({ event, from, to }: Props) {
  const playing = inPlay(event).flatMap((table) => table.seats);
  const hasResults = event.standings.some((row) => row.games > 0);
  return (
    <table class="club-standings">
      <thead>
        <tr>
          <td />
          <th scope="col">{t("ui.name")}</th>
          <th scope="col">{t("club.points")}</th>
          <th scope="col">{t("club.rivals")}</th>
        </tr>
      </thead>
      <tbody>
        {event.standings.slice(from, to).map((row) => (
          <tr key={row.entrant} class={event.mine.includes(row.entrant) ? "club-mine" : ""}>
            <td>{hasResults && row.place}</td>
            <th scope="row">
              {nameOf(event, row.entrant)}{" "}
              {!event.entrants[row.entrant]?.present ? (
                <span class="tag">{t("club.gone")}</span>
              ) : (
                playing.includes(row.entrant) && (
                  <span class="tag tag-accent">{t("club.playing")}</span>
                )
              )}
            </th>
            <td>
              <strong>{figure(row.points)}</strong>
            </td>
            <td class="soft">{figure(row.rivals)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
