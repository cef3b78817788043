import { expect, test } from "vitest";

const FILES = import.meta.glob<Record<string, string>>("../{,offline/}messages/**/*.json", {
  import: "default",
  eager: true,
});

const byKey = ([a]: [string, string], [b]: [string, string]) => (a < b ? -1 : 1);

function catalogue(language: string): Record<string, string> {
  const own = Object.entries(FILES).filter(([path]) => path.endsWith(`/${language}.json`));
  return Object.fromEntries(own.flatMap(([, words]) => Object.entries(words)).sort(byKey));
}

const en = catalogue("en");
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

test.each(["ko", "ja"])("%s has the same keys and placeholders", (language) => {
  const translation = catalogue(language);
  expect(Object.keys(translation)).toEqual(Object.keys(en));
  expect(placeholders(translation)).toEqual(placeholders(en));
});

test("every key or group of keys that the code names is in the catalogue", () => {
  const named = [...code.matchAll(/"((?:ui|app)\.[\w.]+)"/g)].map(([, key = ""]) => key);
  expect(named.length).toBeGreaterThan(100);
  expect(
    named.filter((key) => !Object.keys(en).some((known) => `${known}.`.startsWith(`${key}.`))),
  ).toEqual([]);
});
