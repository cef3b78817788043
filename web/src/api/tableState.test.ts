import { expect, test } from "vitest";
import type { LogEntry, Snapshot, Update } from "./schema";
import { fromSnapshot, type TableState, withUpdate } from "./tableState";

const entry = (text: string, actor = 0): LogEntry => ({ actor, text, lines: [] });

function snapshot(log: string[], start = 0, pending: string[] = []): Snapshot {
  const live = { seat: 0, view: { round: 1, dice: [2] } };
  const entries = { log: log.map((text) => entry(text)), pending: pending.map((t) => entry(t)) };
  return { live, log_start: start, ...entries } as unknown as Snapshot;
}

const update = (fields: Partial<Update>): Update => ({ type: "update", changes: {}, ...fields });

/** The texts that a board would take as new. */
function news(before: TableState, after: TableState): string[] {
  const seen = Math.max(...[...before.log, ...before.pending].map(({ index }) => index));
  return [...after.log, ...after.pending].filter((e) => e.index > seen).map((e) => e.text);
}

test("a change replaces its entry of the view and leaves the rest", () => {
  const state = withUpdate(
    fromSnapshot(snapshot([]), null),
    update({ view_changes: { dice: [] } }),
  );
  expect(state.live.view).toEqual({ round: 1, dice: [] });
});

test("a draft that becomes public is not news again, but a rival's same action is", () => {
  const before = fromSnapshot(snapshot(["roll"], 0, ["dig"]), null);
  const log = [entry("dig", 1), { ...entry("dig"), early: 0 }];
  const after = withUpdate(before, update({ log, pending: { keep: 0, add: [] } }));
  expect(after.log.map(({ actor }) => actor)).toEqual([0, 1, 0]);
  expect(news(before, after)).toEqual(["dig"]);
  expect(after.pending).toEqual([]);
});

test("an action that is taken back and taken again is news", () => {
  const first = fromSnapshot(snapshot(["roll"], 0, ["dig"]), null);
  const undone = withUpdate(first, update({ pending: { keep: 0, add: [] } }));
  const again = withUpdate(undone, update({ pending: { keep: 0, add: [entry("dig")] } }));
  expect(news(first, undone)).toEqual([]);
  expect(news(undone, again)).toEqual(["dig"]);
});

test("after a reconnect only what was missed is news, and older entries stay", () => {
  const before = fromSnapshot(snapshot(["a", "b", "c"], 0, ["d"]), null);
  const after = fromSnapshot(snapshot(["c", "d", "e"], 2), before);
  expect(after.log.map(({ text }) => text)).toEqual(["a", "b", "c", "d", "e"]);
  expect(news(before, after)).toEqual(["e"]);
});

test("after a long absence the log has no gap in it", () => {
  const after = fromSnapshot(snapshot(["y", "z"], 24), fromSnapshot(snapshot(["a", "b"]), null));
  expect(after.log.map(({ text }) => text)).toEqual(["y", "z"]);
  expect(after.events).toBe(26);
});
