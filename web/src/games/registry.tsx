/** Finds each game's folder. The server says which games there are. */

import type { ComponentType } from "preact";
import { loadWords } from "../i18n/words";
import { Gem } from "../ui/Gem";
import type { GameModule } from "./contract";

const MODULES = import.meta.glob<GameModule>("./*/index.{ts,tsx}", { import: "default" });
const COVERS = import.meta.glob<ComponentType>("./*/cover.tsx", { import: "default", eager: true });

/** A game's board, with every catalogue that a table of it reads from. */
export async function loadGame(game: string): Promise<GameModule> {
  const load =
    MODULES[`./${game}/index.ts`] ??
    MODULES[`./${game}/index.tsx`] ??
    (async () => (await import("./PlainBoard")).default);
  const [module] = await Promise.all([load(), loadWords(game, "core", "bots", "table", "server")]);
  return module;
}

export function hasOwnBoard(game: string): boolean {
  return Object.keys(MODULES).some((path) => path.startsWith(`./${game}/`));
}

function PlainCover() {
  return (
    <svg viewBox="0 0 320 200" aria-hidden="true">
      <Gem x={88} y={116} size={64} colour="teal" cut="pear" />
      <Gem x={232} y={116} size={64} colour="orange" cut="emerald" />
      <Gem x={160} y={96} size={92} colour="purple" />
    </svg>
  );
}

export function Cover({ game }: { game: string }) {
  const Art = COVERS[`./${game}/cover.tsx`] ?? PlainCover;
  return (
    <div class="cover" aria-hidden="true">
      <Art />
    </div>
  );
}
