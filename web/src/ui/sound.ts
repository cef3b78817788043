/** Short cues, made on the spot, so there are no files to load. */

import { muted } from "../settings";
import { afterPaint } from "./frames";

/** Pitch in Hz, start and length in seconds, and the pitch that it slides to. */
type Note = readonly [pitch: number, start: number, length: number, slide?: number];

function run(pitches: number[], gap: number, length: number): Note[] {
  return pitches.map((pitch, i) => [pitch, i * gap, length]);
}

const CUES = {
  tap: [[880, 0, 0.05]],
  place: [[330, 0, 0.09, 220]],
  roll: run([420, 300, 510, 350, 460], 0.045, 0.035),
  bump: [[190, 0, 0.16, 90]],
  boom: [
    [130, 0, 0.45, 35],
    [92, 0.04, 0.4, 30],
  ],
  gem: run([1319, 1976], 0.06, 0.25),
  score: run([784, 988, 1319], 0.07, 0.22),
  oops: run([311, 233], 0.11, 0.16),
  tick: [[1047, 0, 0.04]],
  go: [
    [587, 0, 0.1],
    [784, 0.1, 0.1],
    [1175, 0.2, 0.4],
  ],
  turn: run([659, 988], 0.12, 0.35),
  win: run([523, 659, 784, 1047, 1319], 0.11, 0.5),
} satisfies Record<string, Note[]>;

export type Cue = keyof typeof CUES;

const VOLUME = 0.12;
/** In milliseconds. */
const STALE = 500;
let audio: AudioContext | undefined;

/** Browsers allow no sound before the first tap. */
function audible(): boolean {
  return !muted.peek() && navigator.userActivation?.hasBeenActive !== false;
}

/** iOS leaves the speakers "interrupted" after a call or a locked screen, and a tap must wake them. */
function speakers(): AudioContext {
  if (audio) return audio;
  addEventListener("click", () => void wake(), { capture: true });
  audio = new AudioContext();
  return audio;
}

async function wake(): Promise<void> {
  if (audio?.state !== "running") await audio?.resume().catch(() => undefined);
}

/** Opening the speakers takes several frames, so a table does it before any tap waits for that. */
export function prepareSound(): void {
  if (audible()) speakers();
}

/** Play a cue unless sound is off. The page itself plays `turn`, `oops`, `tick`, `go` and `win`. */
export function play(cue: Cue): void {
  if (!audible()) return;
  afterPaint(async () => {
    const [opened, asked] = [speakers(), performance.now()];
    await wake();
    // Cues that waited out an interruption would all sound at once.
    if (opened.state === "running" && performance.now() - asked < STALE) sound(opened, cue);
  });
}

function sound(audio: AudioContext, cue: Cue): void {
  const notes: readonly Note[] = CUES[cue];
  for (const [pitch, start, length, slide] of notes) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle" });
    const level = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(pitch, at);
    if (slide) tone.frequency.exponentialRampToValueAtTime(slide, at + length);
    level.gain.setValueAtTime(0, at);
    level.gain.linearRampToValueAtTime(VOLUME, at + 0.005);
    level.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(level).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
