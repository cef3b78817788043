import type { EventCard } from "../api/schema";
import { dayOf, titleOf } from "./event";

export function EventLinks({ title, events }: { title: string; events: EventCard[] }) {
  return (
    <section class="card panel">
      <h2>{title}</h2>
      <dl class="parts">
        {events.map((event) => (
          <div key={event.id}>
            <dt>
              <a href={`/club/${event.id}`}>{titleOf(event)}</a>
            </dt>
            <dd>{dayOf(event)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
