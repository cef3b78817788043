import type { SeriesGame } from "../api/schema";
import { t } from "../i18n";
import { namesAt, teamsOf } from "../names";
import type { At } from "./session";

/** The score sheet of a series: a row for each seat and each team, a column for each game. */
export function SeriesSheet({ at: { state, names } }: { at: At }) {
  const { length, games, totals } = state.live.series;
  if (length === 1) return null;

  /** A score that somebody else made in the seat keeps their name. */
  function playedBy(game: SeriesGame, seat: number) {
    const name = game.names?.[seat];
    if (name === undefined || name === state.live.seats[seat]?.name) return null;
    return <small class="soft"> ({name || t("table.former")})</small>;
  }

  function row(seats: number[]) {
    const sum = (scores: number[]) => seats.reduce((total, seat) => total + (scores[seat] ?? 0), 0);
    return (
      <tr key={String(seats)}>
        <th scope="row">{namesAt(names, seats)}</th>
        {games.map((game) => (
          <td key={game.table}>
            {game.winners.includes(seats[0] ?? 0) ? <b>{sum(game.scores)}</b> : sum(game.scores)}
            {seats.length === 1 && playedBy(game, seats[0] ?? 0)}
          </td>
        ))}
        <td>{sum(totals)}</td>
      </tr>
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="series" tabIndex={0}>
      <table>
        <caption>{t("ui.series.sheet", { played: games.length, count: length })}</caption>
        <thead>
          <tr>
            <th scope="col">{t("ui.name")}</th>
            {games.map(({ table, deleted }, i) => (
              <th key={table} scope="col">
                {deleted ? i + 1 : <a href={`/replay/${table}`}>{i + 1}</a>}
              </th>
            ))}
            <th scope="col">{t("ui.total")}</th>
          </tr>
        </thead>
        <tbody>{names.map((_, seat) => row([seat]))}</tbody>
        <tfoot>{teamsOf(state.live.seats).map(row)}</tfoot>
      </table>
    </div>
  );
}
