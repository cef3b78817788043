import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "./connection";

let sockets: FakeSocket[];

class FakeSocket {
  static CONNECTING = 0;
  sent: { type: string; id: string }[] = [];
  onmessage: ((event: { data: string }) => void) | null = null;
  onclose: (() => void) | null = null;

  constructor() {
    sockets.push(this);
  }
  send(text: string) {
    this.sent.push(JSON.parse(text));
  }
  close() {}
  say(message: object) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
  commands() {
    return this.sent.filter(({ type }) => type !== "ping");
  }
}

function greet(): FakeSocket {
  const socket = sockets.at(-1) as FakeSocket;
  socket.say({ type: "snapshot", now: 0, live: {}, log: [], log_start: 0, pending: [] });
  return socket;
}

beforeEach(() => {
  sockets = [];
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  vi.stubGlobal("location", new URL("http://table"));
  vi.stubGlobal("addEventListener", () => undefined);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a command that was never answered is sent again under the same id", async () => {
  const connection = new Connection("/socket");
  const first = greet();
  const reply = connection.send({ type: "ready" }, "once");
  first.onclose?.();
  vi.advanceTimersByTime(1000);
  const second = greet();
  expect(second.commands()).toEqual([{ type: "ready", id: "once" }]);
  second.say({ type: "update", id: "once", changes: { version: 7 } });
  await reply;
  expect(connection.state.value?.live.version).toBe(7);
});

test("what comes in during a hold is taken in order once it ends", () => {
  const connection = new Connection("/socket");
  const socket = greet();
  const release = connection.hold();
  for (const version of [1, 2]) socket.say({ type: "update", changes: { version } });
  expect(connection.state.value?.live.version).toBeUndefined();
  release();
  expect(connection.state.value?.live.version).toBe(2);
});

test("nothing is queued while the device is cut off", async () => {
  const connection = new Connection("/socket");
  greet().onclose?.();
  await expect(connection.send({ type: "ready" })).rejects.toThrow("ui.error.offline");
  vi.advanceTimersByTime(1000);
  expect(greet().commands()).toEqual([]);
});

test("a line that falls silent counts as cut, and one that answers pings does not", () => {
  const connection = new Connection("/socket");
  const socket = greet();
  for (let beat = 0; beat < 10; beat++) {
    socket.say({ type: "answer", id: socket.sent.at(-1)?.id, now: 1 });
    vi.advanceTimersByTime(4000);
  }
  expect(connection.online.value).toBe(true);
  vi.advanceTimersByTime(5000);
  expect(connection.online.value).toBe(false);
});

test("a guest who was removed is told why and does not knock again", () => {
  const connection = new Connection("/socket");
  greet().say({ type: "closed", error: { key: "table.removed" }, retry: false });
  vi.advanceTimersByTime(60_000);
  expect(connection.trouble.value).toEqual({ reason: { key: "table.removed" }, final: true });
  expect(sockets).toHaveLength(1);
});
