import { expect, test } from "vitest";
import { seedMatches } from "./dice";

const HASH_OF_ABC = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad";

test("only the promised seed matches its hash", () => {
  expect(seedMatches("abc", HASH_OF_ABC)).toBe(true);
  expect(seedMatches("abd", HASH_OF_ABC)).toBe(false);
});
