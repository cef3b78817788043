/** Words in the reader's language. A component that calls `t` or `say` follows a change of language. */

import titles from "virtual:titles";
import { signal } from "@preact/signals";
import { type Catalogue, type Message, render, type Values } from "./render";

export { type Catalogue, capitalise, type Message, type Value, type Values } from "./render";

export const LANGUAGES = { en: "English", ko: "한국어", ja: "日本語" } as const;
export type Language = keyof typeof LANGUAGES;

/** A message, or the key of one that has no values. */
export type Text = Message | string;

/** One catalogue in any language; nothing where it has no translation. */
export type Source = (language: Language) => Promise<Catalogue | undefined>;

const ENGLISH = import.meta.glob("../messages/**/en.json", { eager: true, import: "default" });
const entries: Record<Language, Catalogue> = {
  en: Object.assign({}, ...Object.values(ENGLISH), titles.en),
  ko: { ...titles.ko },
  ja: { ...titles.ja },
};
const sources = new Map<Source, Partial<Record<Language, Promise<void>>>>();
const arrivals = signal(0);
let preferred: Partial<Record<Language, Catalogue>> = {};
let wanted: Language = "en";

export const language = signal<Language>("en");

/** The names that stand for seats in messages. The page that shows a game sets them. */
export const seatNames = signal<readonly string[]>([]);

export function say(text: Text, names: readonly string[] = seatNames.value): string {
  return render(typeof text === "string" ? { key: text } : text, catalogues(), names);
}

export function t(key: string, values: Values = {}): string {
  return say({ key, values });
}

/** Whether a catalogue that has been loaded holds the key. */
export function has(key: string): boolean {
  return catalogues().some((catalogue) => Object.hasOwn(catalogue, key));
}

function catalogues(): Catalogue[] {
  void arrivals.value;
  return [preferred[language.value] ?? {}, entries[language.value], entries.en];
}

/** Put these words before those of every catalogue. */
export function preferWords(words: Record<Language, Catalogue>): void {
  preferred = words;
}

/** The source for `import.meta.glob("./messages/*.json")`, or for its files whose path has `folder`. */
export function fromFiles(files: Record<string, () => Promise<unknown>>, folder = ""): Source {
  return async (code) => {
    const chosen = Object.entries(files).filter(
      ([path]) => path.includes(folder) && path.endsWith(`/${code}.json`),
    );
    const loaded = await Promise.all(chosen.map(([, load]) => load()));
    return Object.assign({}, ...loaded.map((file) => (file as { default: Catalogue }).default));
  };
}

/** Add a catalogue, now and after every change of language. Adding it again costs nothing. */
export async function addCatalogue(source: Source): Promise<void> {
  await Promise.all([fetchOnce(source, "en"), fetchOnce(source, wanted)]);
}

export async function setLanguage(code: Language): Promise<void> {
  wanted = code;
  await Promise.all([...sources.keys()].map((source) => fetchOnce(source, code)));
  language.value = wanted;
}

function fetchOnce(source: Source, code: Language): Promise<void> {
  const started = sources.get(source) ?? {};
  sources.set(source, started);
  started[code] ??= source(code).then(
    (catalogue) => {
      Object.assign(entries[code], catalogue);
      arrivals.value += 1;
    },
    (error) => {
      delete started[code];
      throw error;
    },
  );
  return started[code];
}

sources.set(fromFiles(import.meta.glob(["../messages/**/*.json", "!**/en.json"])), {});
