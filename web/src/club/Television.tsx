/** The evening for the whole room: standings, who is still playing, and how to join. */

import { useEffect, useState } from "preact/hooks";
import { sentence } from "../api/http";
import type { EventView, Site } from "../api/schema";
import { useTitle } from "../pages/Page";
import { progressOf, titleOf, useEvent } from "./event";
import { Standings } from "./Standings";
import { TableCard } from "./TableCard";
import { Welcome } from "./Welcome";

export { prepare } from "./EventPage";

const ROWS = 24;
const TABLES = 6;
const PAGE_TIME = 8000;

/** Where the page that is due begins, in a list too long for the screen. */
function pageStart(turn: number, length: number, size: number): number {
  return (turn % Math.max(1, Math.ceil(length / size))) * size;
}

export default function Television({ first, known }: { first: EventView; known: Site }) {
  const { event: latest, trouble } = useEvent(first.id, first);
  const event = latest ?? first;
  const [turn, setTurn] = useState(0);
  useTitle(titleOf(event));

  useEffect(() => {
    const timer = setInterval(() => setTurn((before) => before + 1), PAGE_TIME);
    return () => clearInterval(timer);
  }, []);

  const tables = event.closed ? [] : (event.rounds.at(-1) ?? []);
  const row = pageStart(turn, event.standings.length, ROWS);
  const table = pageStart(turn, tables.length, TABLES);
  const halves = [row, row + ROWS / 2].filter((from) => from < event.standings.length);
  return (
    <main class="club-tv" tabIndex={-1}>
      <header>
        <h1>
          <a href={`/club/${event.id}`}>{titleOf(event)}</a>
        </h1>
        <p class={trouble ? "problem" : "soft"}>
          {trouble ? sentence(trouble) : progressOf(event)}
        </p>
      </header>
      <div class="club-tv-standings">
        {halves.map((from) => (
          <div key={from} class="card panel">
            <Standings event={event} from={from} to={from + ROWS / 2} />
          </div>
        ))}
      </div>
      {!event.closed && <Welcome id={event.id} known={known} />}
      <ul class="club-tables bare">
        {tables.slice(table, table + TABLES).map((one, i) => (
          <TableCard key={table + i} event={event} table={one} number={table + i + 1} />
        ))}
      </ul>
    </main>
  );
}
