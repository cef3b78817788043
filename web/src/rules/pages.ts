/** A game's rules: the project's own page, which the build turns into HTML, and its translations. */

import type { Language } from "../i18n";

const ENGLISH = import.meta.glob<string>("../../../docs/games/*.md", { import: "default" });
const TRANSLATED = import.meta.glob<string>("./*/*.md", { import: "default" });

export interface Rules {
  /** How to play, in `language`. */
  play: string;
  language: Language;
  /** The page from its notation on, which is only in English. */
  reference: string;
}

/** In English where there is no translation; null where there is no page. */
export async function loadRules(game: string, wanted: Language): Promise<Rules | null> {
  const [page, translation] = await Promise.all([
    ENGLISH[`../../../docs/games/${game}.md`]?.(),
    TRANSLATED[`./${wanted}/${game}.md`]?.(),
  ]);
  if (page === undefined) return null;
  const [play = "", reference = ""] = page.split(/(?=<h2>Notation<)/);
  return { play: translation ?? play, language: translation ? wanted : "en", reference };
}
