import { expect, test } from "vitest";
import { keyName } from "./keys";

test.each([
  ["Hangul", "ㄱ", "KeyR", false, "r"],
  ["kana", "す", "KeyR", false, "r"],
  ["kana on a digit", "ぬ", "Digit1", false, "1"],
  ["kana on the question mark", "・", "Slash", true, "?"],
  ["an input method", "Process", "KeyD", false, "d"],
  ["full-width letters", "Ｒ", "KeyR", true, "r"],
  ["Dvorak", "r", "KeyO", false, "r"],
  ["a German question mark", "?", "Minus", true, "?"],
  ["a named key", "Escape", "Escape", false, "escape"],
])("a shortcut is found under %s", (_, key, code, shiftKey, name) => {
  expect(keyName({ key, code, shiftKey })).toBe(name);
});
