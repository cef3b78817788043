/** What only the organiser does: start rounds, mark who has gone, and end the evening. */

import { useState } from "preact/hooks";
import { request } from "../api/http";
import type { EventView } from "../api/schema";
import { t } from "../i18n";
import { navigate } from "../router";
import { Button, Dialog } from "../ui";
import { Stepper, Switch } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { inPlay, type LiveEvent, titleOf } from "./event";

export function Organiser({ event, send }: { event: EventView; send: LiveEvent["send"] }) {
  const task = useTask();
  const [boxes, setBoxes] = useState(event.rounds.at(-1)?.filter(({ box }) => box).length ?? 0);
  const [isDeleting, setDeleting] = useState(false);
  const number = event.rounds.length + 1;
  const count = event.entrants.filter(({ present }) => present).length;
  const isBetweenRounds = !event.closed && inPlay(event).length === 0;
  const isLast = number > event.planned_rounds;
  const act = (path: string, data: object) => task.run(() => send(path, data));

  async function remove() {
    await request(`/api/events/${event.id}`, { method: "DELETE" });
    navigate("/club", { replace: true });
  }

  return (
    <section class="card panel stack">
      <h2>{t("club.organise")}</h2>
      {isBetweenRounds && (
        <Stepper
          label={t("club.boxes")}
          help={t("club.boxes.help")}
          value={boxes}
          low={0}
          high={50}
          onChange={setBoxes}
        />
      )}
      {inPlay(event).length > 0 && <p class="soft">{t("club.organise.waiting")}</p>}
      {task.problem}
      <div class="row">
        {isBetweenRounds && (
          <Button
            kind={isLast ? "plain" : "primary"}
            icon="play"
            disabled={count < 2}
            onClick={() => act("rounds", { number, boxes })}
          >
            {t("club.start", { number, count })}
          </Button>
        )}
        {isBetweenRounds && number > 1 && (
          <Button
            kind={isLast ? "primary" : "plain"}
            onClick={() => act("closed", { closed: true })}
          >
            {t("club.close")}
          </Button>
        )}
        {event.closed && (
          <Button onClick={() => act("closed", { closed: false })}>{t("club.reopen")}</Button>
        )}
      </div>
      <details>
        <summary>{t("club.attendance")}</summary>
        <p class="soft">{t("club.attendance.help")}</p>
        {event.entrants.map(
          ({ name, present }, entrant) =>
            name && (
              <Switch
                key={entrant}
                label={name}
                value={present}
                onChange={(present) => act(`entrants/${entrant}`, { present })}
              />
            ),
        )}
        <Button kind="danger" size="small" icon="trash" onClick={() => setDeleting(true)}>
          {t("club.delete")}
        </Button>
      </details>
      {isDeleting && (
        <Dialog title={t("club.delete")} onClose={() => setDeleting(false)}>
          <div class="stack">
            <p>{t("club.delete.ask", { title: titleOf(event) })}</p>
            <Button kind="danger" icon="trash" onClick={() => task.run(remove)}>
              {t("club.delete")}
            </Button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
