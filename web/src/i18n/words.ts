/** The catalogues that the client shares with the Python package, by the first part of their keys. */

import { transport } from "../api/transport";
import { addCatalogue, fromFiles, type Message, type Source, type Value } from ".";

const FILES = import.meta.glob([
  "../../../src/gemtable/*/messages/**/*.json",
  "../../../src/gemtable/games/*/messages/**/*.json",
  "!**/{lab,cli,adapters}/**",
]);
const sources = new Map<string, Source>();

/** A game from outside the package is not in the build, so the server supplies its words. */
function fromServer(game: string): Source {
  return async (code) => {
    const response = await transport.fetch(
      `/api/games/${encodeURIComponent(game)}/messages/${code}`,
    );
    return response.ok ? response.json() : undefined;
  };
}

function sourceOf(prefix: string): Source {
  const folder = `/${prefix}/messages/`;
  const built = Object.keys(FILES).some((path) => path.includes(folder));
  const source = sources.get(prefix) ?? (built ? fromFiles(FILES, folder) : fromServer(prefix));
  sources.set(prefix, source);
  return source;
}

export async function loadWords(...prefixes: string[]): Promise<void> {
  await Promise.all(prefixes.map((prefix) => addCatalogue(sourceOf(prefix))));
}

function prefixesIn(value: Value): string[] {
  if (typeof value !== "object" || value === null) return [];
  if (!("key" in value)) return value.flatMap(prefixesIn);
  return [value.key.split(".")[0] ?? "", ...Object.values(value.values ?? {}).flatMap(prefixesIn)];
}

/** Load whatever these messages need. */
export function loadWordsFor(messages: Message[]): Promise<void> {
  return loadWords(...new Set(prefixesIn(messages)));
}
