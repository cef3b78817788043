/** Joining an event from this device, finding one's table, and leaving. */

import { useState } from "preact/hooks";
import type { EventView } from "../api/schema";
import { t } from "../i18n";
import { myName } from "../names";
import { Button, Dialog } from "../ui";
import { useTask } from "../ui/useTask";
import { type LiveEvent, nameOf } from "./event";
import { WayToTable } from "./Rounds";

interface Props {
  event: EventView;
  send: LiveEvent["send"];
}

export function Attendance({ event, send }: Props) {
  if (event.closed) return null;
  return (
    <section class="card panel stack">
      {event.mine.map((entrant) => (
        <Own key={entrant} {...{ event, send, entrant }} />
      ))}
      {event.mine.length === 0 ? (
        <Joining event={event} send={send} name={myName.value} />
      ) : (
        <details key={event.mine.length}>
          <summary>{t("club.join.another")}</summary>
          <Joining event={event} send={send} name="" />
        </details>
      )}
    </section>
  );
}

function Joining({ event, send, name: known }: Props & { name: string }) {
  const [name, setName] = useState(known);
  const task = useTask();

  async function join() {
    await send("entrants", { name });
    myName.value ||= name;
  }

  return (
    <form
      class="stack"
      onSubmit={(submit) => {
        submit.preventDefault();
        void task.run(join);
      }}
    >
      <div class="club-join">
        <input
          class="input"
          aria-label={t("ui.name.yours")}
          placeholder={t("ui.name.yours")}
          maxLength={40}
          value={name}
          onInput={(input) => setName(input.currentTarget.value)}
        />
        <Button
          type="submit"
          kind={event.organiser ? "plain" : "primary"}
          disabled={task.busy || !name.trim()}
        >
          {t(event.organiser ? "club.join.too" : "ui.join.go")}
        </Button>
      </div>
      {task.problem}
    </form>
  );
}

function Own({ event, send, entrant }: Props & { entrant: number }) {
  const task = useTask();
  const [isLeaving, setLeaving] = useState(false);
  const name = nameOf(event, entrant);
  const tables = event.rounds.at(-1) ?? [];
  const index = tables.findIndex((one) => one.scores === null && one.seats.includes(entrant));
  const table = tables[index];
  const present = event.entrants[entrant]?.present;

  async function attend(present: boolean) {
    setLeaving(false);
    await task.run(() => send(`entrants/${entrant}`, { present }));
  }

  const status = !present ? "club.you.gone" : table ? "club.you.seated" : "club.you.waiting";
  return (
    <div class="stack">
      <p role="status">{t(status, { name, number: index + 1 })}</p>
      <div class="row">
        {present && table && (
          <WayToTable event={event} table={table} round={event.rounds.length} number={index + 1} />
        )}
        {present ? (
          <Button kind="quiet" size="small" onClick={() => setLeaving(true)}>
            {t("club.leave")}
          </Button>
        ) : (
          <Button kind="primary" size="small" onClick={() => attend(true)}>
            {t("club.come_back")}
          </Button>
        )}
      </div>
      {task.problem}
      {isLeaving && (
        <Dialog title={t("club.leave")} onClose={() => setLeaving(false)}>
          <div class="stack">
            <p>{t(table?.table ? "club.leave.playing" : "club.leave.ask", { name })}</p>
            <Button kind="danger" onClick={() => attend(false)}>
              {t("club.leave")}
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
