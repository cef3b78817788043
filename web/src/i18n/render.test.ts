import { expect, test } from "vitest";
import { capitalise, render } from "./render";

const en = {
  "core.seat": "seat {number}",
  "x.gems": "{count} gems",
  "x.gems.one": "one gem",
  "x.gives": "{seat} gives {what} to {other_seat}",
};

test("seats become names, also in lists and inner messages", () => {
  const what = { key: "x.gems", values: { count: 2 } };
  const message = { key: "x.gives", values: { seat: 0, what, other_seat: [1, 2] } };
  expect(render(message, [en], ["Ann", "Bo"])).toBe("Ann gives 2 gems to Bo, seat 2");
});

test("a translation without a singular is preferred to the English singular", () => {
  const one = { key: "x.gems", values: { count: 1 } };
  expect(render(one, [{}, en])).toBe("one gem");
  expect(render(one, [{ "x.gems": "{count}個" }, en])).toBe("1個");
});

test("a name is never read as a template", () => {
  const message = { key: "x.gives", values: { seat: 0, what: "$&" } };
  expect(render(message, [en], ["{what}"])).toBe("{what} gives $& to {other_seat}");
});

test("an unknown key stands for itself", () => {
  expect(render({ key: "constructor" }, [en])).toBe("constructor");
});

test("a clause gets a capital, unless it starts with a square", () => {
  expect(["a hen is in the way", "c3 is a boulder"].map(capitalise)).toEqual([
    "A hen is in the way",
    "c3 is a boulder",
  ]);
});
