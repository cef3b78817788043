import { expect, test } from "vitest";
import type { Seat } from "./api/schema";
import { distinct, namesOf, verdict, winnersOf } from "./names";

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

test("no two seats read alike, whether their names were typed or made up", () => {
  expect(distinct(["Ann", "ａnn", "", "", "Ann (2)"])).toEqual([
    "Ann",
    "ａnn (3)",
    "",
    "",
    "Ann (2)",
  ]);
  expect(namesOf([seat("red", "person"), seat("blue", "person", "Red")])).toEqual([
    "Red",
    "Red (2)",
  ]);
});

test("where people change seats, a nameless player keeps one number", () => {
  const moved = [
    { ...seat("red", "bot"), number: 2 },
    { ...seat("blue", "person"), number: 1 },
  ];
  expect(namesOf(moved)).toEqual(["Bot 2", "Player 1"]);
});

test("a team's win does not read like a tie", () => {
  const [names, seats] = [["A", "B", "C", "D"], [0, 1, 0, 1].map((side) => ({ side }))];
  expect(verdict(names, [0, 2], [], seats)).toBe("A and C win as a team");
  expect(verdict(names, [0, 1, 2, 3], [], seats)).toBe("The teams tie");
  expect(winnersOf("series", names, [1, 3], seats)).toBe("B and D win the series as a team");
});
