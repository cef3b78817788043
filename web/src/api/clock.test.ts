import { expect, test } from "vitest";
import { ServerClock } from "./clock";

/** The server's clock is this far ahead of the page's. */
const AHEAD = 1_800_000_000_000;

function trip(clock: ServerClock, sent: number, out: number, back: number, ahead = AHEAD) {
  clock.observe(sent + out + ahead, sent, sent + out + back);
}

test("an even round trip gives the exact time", () => {
  const clock = new ServerClock();
  trip(clock, 1000, 30, 30);
  expect(clock.local(AHEAD + 5000)).toBe(5000);
});

test("one slow answer does not move the clock", () => {
  const clock = new ServerClock();
  trip(clock, 1000, 10, 10);
  trip(clock, 5000, 10, 1500);
  expect(clock.local(AHEAD + 9000)).toBe(9000);
});

test("a socket that was slow to open is off by no more than a tenth of a second", () => {
  const clock = new ServerClock();
  trip(clock, 0, 3000, 5);
  expect(Math.abs(clock.local(AHEAD + 9000) - 9000)).toBeLessThanOrEqual(100);
});

test("after a sleep that stopped the page's clock, one round trip sets it right", () => {
  const clock = new ServerClock();
  trip(clock, 1000, 2, 2);
  trip(clock, 2000, 40, 40, AHEAD + 60_000);
  expect(clock.local(AHEAD + 63_000)).toBe(3000);
});
