import { expect, test } from "vitest";
import en from "../messages/en.json";
import ja from "../messages/ja.json";
import ko from "../messages/ko.json";

const SOURCES = import.meta.glob<string>(["../**/*.{ts,tsx}", "!**/*.test.*"], {
  query: "?raw",
  import: "default",
  eager: true,
});
const code = Object.values(SOURCES).join("\n");

function placeholders(catalogue: Record<string, string>) {
  const counted = Object.entries(catalogue).filter(([key]) => !key.endsWith(".one"));
  return counted.map(([key, text]) => [key, [...(text.match(/\{\w+\}/g) ?? [])].sort()]);
}

test.each([ko, ja])("a translation has the same keys and placeholders", (translation) => {
  expect(Object.keys(translation)).toEqual(Object.keys(en));
  expect(placeholders(translation)).toEqual(placeholders(en));
});

test("every key or group of keys that the code names is in the catalogue", () => {
  const named = [...code.matchAll(/"(ui\.[\w.]+)"/g)].map(([, key = ""]) => key);
  expect(named.length).toBeGreaterThan(100);
  expect(
    named.filter((key) => !Object.keys(en).some((known) => `${known}.`.startsWith(`${key}.`))),
  ).toEqual([]);
});
