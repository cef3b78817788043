import { expect, test } from "vitest";
import { timeLeft } from "./durations";

test("a clock that has just started does not seem to have lost a whole unit", () => {
  const day = 86400;
  const shown = [300, 299, 61, 59, 3599, day - 1, 3 * day - 1].map(timeLeft);
  expect(shown).toEqual(["5:00", "4:59", "1:01", "59s", "59:59", "24h", "3d"]);
});
