import type { ComponentChildren } from "preact";
import type { EventTable, EventView } from "../api/schema";
import { t } from "../i18n";
import { figure, isMine, nameOf } from "./event";

interface Props {
  event: EventView;
  table: EventTable;
  number: number;
  children?: ComponentChildren;
}

/** Who sits at a table, how it ended, and what the organiser has changed. */
export function TableCard({ event, table, number, children }: Props) {
  return (
    <li class={isMine(event, table) ? "club-table club-mine" : "club-table"}>
      <h3>
        {t("club.table", { number })} {table.box && <span class="tag">{t("club.box")}</span>}{" "}
        {table.scores === null && <span class="tag tag-accent">{t("club.playing")}</span>}
      </h3>
      <dl class="parts">
        {table.seats.map((entrant, seat) => (
          <div key={seat}>
            <dt>{nameOf(event, entrant)}</dt>
            <dd>
              {table.scores?.[seat] ?? "–"}
              {table.scores && entrant !== null && (
                <small>+{figure(table.points[seat] ?? 0)}</small>
              )}
            </dd>
          </div>
        ))}
      </dl>
      {table.forfeits.map((seat) => (
        <p key={seat} class="soft">
          {t("club.forfeit", { name: nameOf(event, table.seats[seat] ?? null) })}
        </p>
      ))}
      {table.corrections.map(({ before, note }, i) => (
        <p key={i} class="notice">
          {before ? t("club.corrected", { before }) : t("club.entered")} {note}
        </p>
      ))}
      {children}
    </li>
  );
}
