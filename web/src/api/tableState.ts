/** What a socket's messages add up to. */

import type { Json, LogEntry } from "../games/contract";
import type * as wire from "./schema";

export interface TableState {
  table: wire.TableInfo;
  components: Json;
  live: wire.Live;
  /** The latest public events. */
  log: LogEntry[];
  /** How many public events there have been. */
  events: number;
  /** What only this seat sees so far. */
  pending: LogEntry[];
}

const LONGEST_LOG = 500;
let serial = 0;

function fresh({ actor, text, lines }: wire.LogEntry): LogEntry {
  serial += 1;
  return { index: serial, actor, text, lines };
}

/** Takes the entry out of those already seen, so that it keeps its number and is announced once. */
function recall(entry: wire.LogEntry, seen: LogEntry[]): LogEntry {
  const at = seen.findIndex(({ actor, text }) => actor === entry.actor && text === entry.text);
  const [known] = at < 0 ? [] : seen.splice(at, 1);
  return known ? { ...known, lines: entry.lines } : fresh(entry);
}

export function fromSnapshot(snapshot: wire.Snapshot, before: TableState | null): TableState {
  const { table, components, live, log_start: start } = snapshot;
  const seen = [...(before?.pending ?? [])];
  const shift = before ? start - (before.events - before.log.length) : 0;
  const older = before && shift <= before.log.length ? before.log.slice(0, Math.max(0, shift)) : [];
  const log = snapshot.log.map((entry, i) => {
    // Past moves are worded anew when a seat changes hands.
    const known = before?.log[i + shift];
    return known ? { ...known, lines: entry.lines } : recall(entry, seen);
  });
  return {
    table,
    components,
    live,
    log: [...older, ...log].slice(-LONGEST_LOG),
    events: start + log.length,
    pending: snapshot.pending.map((entry) => recall(entry, seen)),
  };
}

export function withUpdate(state: TableState, update: wire.Update): TableState {
  const live = { ...state.live, ...update.changes };
  if (update.view_changes) live.view = { ...live.view, ...update.view_changes };
  const keep = update.pending?.keep ?? state.pending.length;
  const gone = state.pending.slice(keep);
  const added = (update.log ?? []).map((entry) =>
    entry.early === state.live.seat ? recall(entry, gone) : fresh(entry),
  );
  const sameSeat = live.seat === state.live.seat;
  const pending = (update.pending?.add ?? []).map((entry) => recall(entry, sameSeat ? gone : []));
  return {
    ...state,
    live,
    log: added.length > 0 ? [...state.log, ...added].slice(-LONGEST_LOG) : state.log,
    events: state.events + added.length,
    pending: update.pending ? [...state.pending.slice(0, keep), ...pending] : state.pending,
  };
}
