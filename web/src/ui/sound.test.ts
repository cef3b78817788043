import { afterEach, beforeEach, expect, test, vi } from "vitest";

const start = vi.fn();
const userActivation = { hasBeenActive: true };
const device = { state: "running", free: true, tap() {} };

beforeEach(() => {
  const parameter = {
    setValueAtTime() {},
    linearRampToValueAtTime() {},
    exponentialRampToValueAtTime() {},
  };
  class AudioNode {
    frequency = parameter;
    gain = parameter;
    start = start;
    stop() {}
    connect = () => this;
    get state() {
      return device.state;
    }
    async resume() {
      if (!device.free) throw new Error("The speakers are in use");
      device.state = "running";
    }
  }
  for (const name of ["AudioContext", "OscillatorNode", "GainNode"]) vi.stubGlobal(name, AudioNode);
  vi.stubGlobal("document", { hidden: true });
  vi.stubGlobal("navigator", { userActivation });
  vi.stubGlobal("addEventListener", (_: string, tap: () => void) => Object.assign(device, { tap }));
  vi.useFakeTimers();
  vi.resetModules();
  start.mockClear();
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

async function notesOfACue(): Promise<number> {
  start.mockClear();
  (await import("./sound")).play("tap");
  await vi.runAllTimersAsync();
  return start.mock.calls.length;
}

test("a cue sounds only after the first tap, and never while sound is off", async () => {
  const { muted } = await import("../settings");
  userActivation.hasBeenActive = false;
  expect(await notesOfACue()).toBe(0);
  userActivation.hasBeenActive = true;
  muted.value = true;
  expect(await notesOfACue()).toBe(0);
  muted.value = false;
  expect(await notesOfACue()).toBe(1);
});

test.each(["suspended", "interrupted"])("speakers that are %s wake again", async (state) => {
  Object.assign(device, { state, free: true });
  expect(await notesOfACue()).toBe(1);

  Object.assign(device, { state, free: false });
  expect(await notesOfACue()).toBe(0);
  device.free = true;
  device.tap();
  expect(device.state).toBe("running");
});
