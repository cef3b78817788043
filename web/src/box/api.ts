import { useEffect, useState } from "preact/hooks";
import { saveReply } from "../api/files";
import { get, post, Refusal, reasonOf, site } from "../api/http";
import type { GameInfo } from "../api/schema";
import type { Json, Message } from "../games/contract";
import { findGame } from "../newgame/options";
import { openShelf } from "./shelf";
import { loadBoxWords } from "./words";

export interface About {
  game: string;
  info: GameInfo;
  standard: Json;
  parts: string[];
  generates: boolean;
  /** In millimetres; null for a game whose players bring no cubes. */
  cube_size: number | null;
  /** The words that the game's editions are written in. */
  terms: Json;
}

export interface Pictures {
  pages: { title: string; svg: string }[];
  more: boolean;
  /** The options that choose what is printed, each with its values. */
  choices: Record<string, string[]>;
}

/** What each of these pages needs before it shows. */
export async function loadAbout(game: string): Promise<About> {
  const info = findGame(await site(), game);
  type Reply = Pick<About, "parts" | "generates" | "cube_size" | "terms"> & { edition: Json };
  const [reply] = await Promise.all([
    get<Reply>(`/api/box/${game}`),
    loadBoxWords(game),
    openShelf(),
  ]);
  const { edition, ...rest } = reply;
  return { game, info, standard: edition, ...rest };
}

/** A game's module among globbed files, or the refusal for a page that does not exist. */
export function moduleOf<Module>(files: Record<string, () => Promise<Module>>, game: string) {
  const path = Object.keys(files).find((name) => name.includes(`/games/${game}/`));
  const load = path === undefined ? undefined : files[path];
  if (!load) throw new Refusal({ key: "ui.error.no_page" });
  return load();
}

export function downloadReply(path: string, data: unknown, name: string): Promise<void> {
  const headers = { "Content-Type": "application/json" };
  return saveReply(path, { method: "POST", headers, body: JSON.stringify(data) }, name);
}

interface Verdict<Answer> {
  answer?: Answer;
  problems: Message[];
}

const RETRY = 3000;

/**
 * Posts `question` whenever it changes, after `pause` milliseconds. `answer` is the last one that
 * came; it is `fresh` once it belongs to this question. While the server is away it keeps asking.
 */
export function useAnswer<Answer>(path: string, question: unknown, pause = 0) {
  const asked = JSON.stringify(question);
  const [last, setLast] = useState<Verdict<Answer> & { asked?: string }>({ problems: [] });
  useEffect(() => {
    let isWanted = true;
    let timer = setTimeout(ask, pause);
    async function ask() {
      try {
        const reply = await post<Verdict<Answer>>(path, JSON.parse(asked));
        if (isWanted) setLast((before) => ({ ...before, ...reply, asked }));
      } catch (error) {
        if (!isWanted) return;
        const problems = error instanceof Refusal ? error.problems : [reasonOf(error)];
        setLast(({ answer }) => ({ asked, answer, problems }));
        if (reasonOf(error).key.startsWith("ui.error")) timer = setTimeout(ask, RETRY);
      }
    }
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [path, asked, pause]);
  const fresh = last.asked === asked && last.problems.length === 0;
  return { answer: last.answer, problems: last.problems, fresh };
}
