import { expect, test } from "vitest";
import type { Seat } from "./api/schema";
import { namesOf, verdict } from "./names";

const seat = (colour: Seat["colour"], kind: Seat["kind"], name = "") =>
  ({ colour, kind, name }) as Seat;

test("a nameless seat is called by its colour, or by its number where colours repeat", () => {
  const seats = [seat("red", "person"), seat("blue", "bot"), seat("green", "person", "Ann")];
  expect(namesOf(seats)).toEqual(["Red", "Blue bot", "Ann"]);
  expect(namesOf([...seats, seat("red", "bot")])).toEqual(["Player 1", "Bot 2", "Ann", "Bot 4"]);
});

test("the verdict names one winner, a few, or a crowd", () => {
  const names = ["A", "B", "C", "D", "E", "F"];
  expect(verdict(names, [1], [])).toBe("B wins");
  expect(verdict(names, [0, 2], [])).toBe("A and C share the win");
  expect(verdict(names, [0, 1, 2, 3, 4], [])).toBe("A, B, C, and 2 more share the win");
  expect(verdict(["A"], [0], [87])).toBe("87 points");
});
