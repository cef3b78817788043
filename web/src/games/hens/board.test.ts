import { expect, test } from "vitest";
import { eggShape } from "./eggShape";
import { centre, rampTop, waypoints } from "./geometry";
import { slotsOf } from "./slots";

const drawn = (...dice: Parameters<typeof slotsOf>) =>
  slotsOf(...dice)
    .map(({ face, locked }) => (locked ? `[${face}]` : face))
    .join(" ");

test("a tapped die stays where it is, before and after the table hears of it", () => {
  expect(drawn([1, 2, 2, 5], [5], [5], [3])).toBe("[5] 1 2 [2]");
  expect(drawn([1, 2, 2, 5], [2, 5], [5], [3])).toBe("[5] 1 2 [2]");
});

test("a lock made on another device takes the first die that fits", () => {
  expect(drawn([1, 2, 2, 5], [2], [], [])).toBe("1 [2] 2 5");
});

test("an entering hen walks by way of its ramp, and a nimble one round its corner", () => {
  const coop = { x: 250, y: -62 };
  expect(waypoints(coop, centre("a1"), "enter 3 c1 left 3")).toEqual([
    coop,
    rampTop("c1"),
    centre("c1"),
    centre("a1"),
  ]);
  expect(waypoints(centre("a1"), centre("b3"), "power nimble 3 down 2 right")[1]).toEqual(
    centre("a3"),
  );
});

test("the widest decoration is in the middle of the egg", () => {
  const { bands } = eggShape([2, 2, 3, 3, 4, 4, 5]);
  expect(bands.map(({ size }) => size)).toEqual([2, 3, 4, 5, 4, 3, 2]);
});
