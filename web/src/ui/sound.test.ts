import { afterEach, expect, test, vi } from "vitest";
import { muted } from "../settings";
import { play } from "./sound";

afterEach(() => vi.unstubAllGlobals());

test("a cue sounds only after the first tap, and never while sound is off", () => {
  const start = vi.fn();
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
  }
  for (const name of ["AudioContext", "OscillatorNode", "GainNode"]) vi.stubGlobal(name, AudioNode);
  const userActivation = { hasBeenActive: false };
  vi.stubGlobal("document", { hidden: true });
  vi.stubGlobal("navigator", { userActivation });

  play("tap");
  userActivation.hasBeenActive = true;
  muted.value = true;
  play("tap");
  expect(start).not.toHaveBeenCalled();
  muted.value = false;
  play("tap");
  expect(start).toHaveBeenCalledOnce();
});
