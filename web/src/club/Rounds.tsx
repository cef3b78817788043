/** Every round's tables, the latest first, with what this device may do at each. */

import { useState } from "preact/hooks";
import { get } from "../api/http";
import type { EventRules, EventTable, EventView } from "../api/schema";
import { t } from "../i18n";
import { Button, Dialog, LinkButton } from "../ui";
import { Field } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { isMine, type LiveEvent, nameOf } from "./event";
import { TableCard } from "./TableCard";

interface Props {
  event: EventView;
  send: LiveEvent["send"];
}

interface TableProps extends Props {
  table: EventTable;
  round: number;
  number: number;
}

export function Rounds({ event, send }: Props) {
  const rounds = event.rounds.map((tables, i) => (
    <details key={i} class="card panel" open={i === event.rounds.length - 1}>
      <summary>{t("club.round", { number: i + 1 })}</summary>
      <ul class="club-tables bare">
        {tables.map((table, j) => (
          <TableCard key={j} event={event} table={table} number={j + 1}>
            <Actions {...{ event, send, table }} round={i + 1} number={j + 1} />
          </TableCard>
        ))}
      </ul>
    </details>
  ));
  return <>{rounds.reverse()}</>;
}

/** The way to a table that is in play: its page, or its score pad. */
export function WayToTable({ event, table, round, number }: Omit<TableProps, "send">) {
  const task = useTask();
  const kind = isMine(event, table) ? "primary" : "plain";

  async function openPad() {
    const own = `/api/events/${event.id}`;
    const [rules, pads] = await Promise.all([
      get<EventRules>(`${own}/rules`),
      import("../box/pads"),
    ]);
    await pads.openPad(event.game, {
      id: `${event.id}-${round}-${number}`,
      names: table.seats.map((entrant) => nameOf(event, entrant)),
      ...rules,
      report: { path: `${own}/rounds/${round}/tables/${number}/report`, back: `/club/${event.id}` },
    });
  }

  if (table.table) {
    return (
      <LinkButton kind={kind} size="small" href={`/t/${table.table}`}>
        {t(isMine(event, table) ? "club.go" : "club.watch", { number })}
      </LinkButton>
    );
  }
  if (!table.box || !(isMine(event, table) || event.organiser)) return null;
  return (
    <>
      <Button kind={kind} size="small" icon="pencil" onClick={() => task.run(openPad)}>
        {t("club.pad", { number })}
      </Button>
      {task.problem}
    </>
  );
}

function Actions(props: TableProps) {
  const { event, table } = props;
  const [isCorrecting, setCorrecting] = useState(false);
  return (
    <div class="row">
      {table.scores === null && <WayToTable {...props} />}
      {table.scores && table.table && (
        <LinkButton size="small" href={`/replay/${table.table}`}>
          {t("club.replay")}
        </LinkButton>
      )}
      {event.organiser && (
        <Button kind="quiet" size="small" onClick={() => setCorrecting(true)}>
          {t(table.scores ? "club.correct" : "club.enter")}
        </Button>
      )}
      {isCorrecting && <Correction {...props} onClose={() => setCorrecting(false)} />}
    </div>
  );
}

function Correction(props: TableProps & { onClose(): void }) {
  const { event, table, round, number, send, onClose } = props;
  const task = useTask();

  async function save(form: FormData) {
    const scores = form.getAll("score").map(Number);
    await send(`rounds/${round}/tables/${number}/scores`, { scores, note: form.get("note") });
    onClose();
  }

  return (
    <Dialog title={t("club.table", { number })} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(submit) => {
          submit.preventDefault();
          const form = new FormData(submit.currentTarget);
          void task.run(() => save(form));
        }}
      >
        <p class="soft">{t("club.correct.help")}</p>
        <div>
          {table.seats.map((entrant, seat) => (
            <Field key={seat} label={nameOf(event, entrant)}>
              {(ties) => (
                <input
                  {...ties}
                  class="input club-score"
                  name="score"
                  type="number"
                  required
                  min={-999_999}
                  max={999_999}
                  defaultValue={table.scores?.[seat]}
                />
              )}
            </Field>
          ))}
          <Field label={t("club.correct.note")}>
            {(ties) => <input {...ties} class="input" name="note" maxLength={200} />}
          </Field>
        </div>
        {task.problem}
        <Button type="submit" kind="primary" disabled={task.busy}>
          {t("club.correct.save")}
        </Button>
      </form>
    </Dialog>
  );
}
