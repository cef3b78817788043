/** The visitor's own tables, as the home page lists them. */

import { useEffect, useState } from "preact/hooks";
import { get, request } from "../api/http";
import type { TableList, TableSummary } from "../api/schema";
import { Cover } from "../games/registry";
import { language, t } from "../i18n";
import { hadHelp, namesOf, verdict } from "../names";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { useTask } from "../ui/useTask";
import { RecordLink } from "./RecordLink";

/** A game that is over is not finished with while its series waits for the next one. */
export function isFinished(table: TableSummary): boolean {
  return table.status === "over" && (table.continued || table.series_game === table.series_length);
}

export function useTables(first: TableList | null) {
  const [{ tables, before }, setList] = useState(first ?? { tables: [], before: null });
  const task = useTask();

  // Others may have moved while this tab was in the background.
  useEffect(() => {
    const refresh = () =>
      document.hidden || get<TableList>("/api/tables").then(setList, () => null);
    if (!first) void refresh();
    addEventListener("visibilitychange", refresh);
    return () => removeEventListener("visibilitychange", refresh);
  }, []);

  async function loadOlder() {
    const older = await get<TableList>(`/api/tables?before=${before}`);
    setList((list) => ({ ...older, tables: [...list.tables, ...older.tables] }));
  }

  async function forget(id: string) {
    await request(`/api/tables/${id}`, { method: "DELETE" });
    // The game before it in a series may now be the one to carry on from.
    const latest = await get<TableList>("/api/tables").catch(() => null);
    const renewed = (old: TableSummary) =>
      latest?.tables.find((table) => table.id === old.id) ?? old;
    setList((list) => ({
      ...list,
      tables: list.tables.filter((table) => table.id !== id).map(renewed),
    }));
  }

  const more = before !== null && (
    <>
      <Button size="small" disabled={task.busy} onClick={() => task.run(loadOlder)}>
        {t("ui.home.older")}
      </Button>
      {task.problem}
    </>
  );
  return { tables, forget, more };
}

interface RowsProps {
  title: string;
  tables: TableSummary[];
  /** How many show until the visitor asks for all. */
  folded: number;
  onForget(id: string): Promise<void>;
}

export function TableRows({ title, tables, folded, onForget }: RowsProps) {
  const [all, setAll] = useState(false);
  const [doomed, setDoomed] = useState<TableSummary | null>(null);
  if (tables.length === 0) return null;
  return (
    <section class="tables" aria-label={title}>
      <div class="row">
        <h2>{title}</h2>
        {tables.length > folded && (
          <Button kind="quiet" size="small" aria-expanded={all} onClick={() => setAll(!all)}>
            {all ? t("ui.home.fewer") : t("ui.home.all", { count: tables.length })}
          </Button>
        )}
      </div>
      <ul class="bare">
        {tables.slice(0, all ? undefined : folded).map((table) => (
          <Row key={table.id} table={table} onForget={() => setDoomed(table)} />
        ))}
      </ul>
      {doomed && <Forget table={doomed} onForget={onForget} onClose={() => setDoomed(null)} />}
    </section>
  );
}

function when(time: number): string {
  const today = new Date(time).toDateString() === new Date().toDateString();
  const style = today ? ({ timeStyle: "short" } as const) : ({ dateStyle: "medium" } as const);
  return new Intl.DateTimeFormat(language.value, style).format(time);
}

function standing(table: TableSummary): string {
  const names = namesOf(table.seats);
  if (table.status === "over") return verdict(names, table.winners, table.scores, table.seats);
  return table.status === "playing" ? names.join(", ") : t(`ui.status.${table.status}`);
}

function Row({ table, onForget }: { table: TableSummary; onForget(): void }) {
  const due = table.status === "playing" && table.waiting.some((seat) => table.mine.includes(seat));
  const notes = [
    when(table.updated),
    table.help && hadHelp(table.help) && t("ui.help_had"),
    table.guided && t("ui.guided"),
    table.daily && t("ui.daily"),
    table.series_length > 1 &&
      t("ui.series.game", { number: table.series_game, count: table.series_length }),
  ];
  return (
    <li class="card table-row">
      <a href={`/t/${table.id}`}>
        <Cover game={table.game} />
        <span>
          <strong>{t(`${table.game}.title`)}</strong>
          <span>{standing(table)}</span>
          <small>
            {due && <span class="tag tag-accent">{t("ui.your_turn")}</span>}
            {table.status === "over" && !isFinished(table) && (
              <span class="tag tag-accent">{t("ui.series.next")}</span>
            )}{" "}
            {notes.filter(Boolean).join(" · ")}
          </small>
        </span>
      </a>
      <Button kind="quiet" size="small" icon="trash" label={t("ui.forget")} onClick={onForget} />
    </li>
  );
}

function Forget(props: { table: TableSummary; onForget: RowsProps["onForget"]; onClose(): void }) {
  const { table, onForget, onClose } = props;
  const task = useTask();
  return (
    <Dialog title={t("ui.forget")} onClose={onClose}>
      <div class="stack">
        <p>
          {t(
            table.host
              ? "ui.forget.host"
              : isFinished(table)
                ? "ui.forget.guest"
                : "ui.forget.seat",
          )}
        </p>
        {task.problem}
        <div class="row">
          <Button
            kind="danger"
            icon="trash"
            disabled={task.busy}
            onClick={() => task.run(() => onForget(table.id).then(onClose))}
          >
            {t("ui.forget.yes")}
          </Button>
          {table.status !== "lobby" && <RecordLink table={table.id} />}
        </div>
      </div>
    </Dialog>
  );
}
