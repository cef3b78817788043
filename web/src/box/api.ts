import { useEffect, useState } from "preact/hooks";
import { get, post, Refusal, reasonOf, request, site } from "../api/http";
import type { GameInfo } from "../api/schema";
import type { Json, Message } from "../games/contract";
import { findGame } from "../newgame/options";
import { loadBoxWords } from "./words";

export interface About {
  game: string;
  info: GameInfo;
  standard: Json;
  parts: string[];
  generates: boolean;
  /** The words that the game's editions are written in. */
  terms: Json;
}

export interface Pictures {
  pages: { title: string; svg: string }[];
  more: boolean;
}

/** What each of these pages needs before it shows. */
export async function loadAbout(game: string): Promise<About> {
  const info = findGame(await site(), game);
  type Reply = Pick<About, "parts" | "generates" | "terms"> & { edition: Json };
  const [reply] = await Promise.all([get<Reply>(`/api/box/${game}`), loadBoxWords(game)]);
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

export function download(content: Blob | string, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function downloadReply(path: string, data: unknown, name: string): Promise<void> {
  const headers = { "Content-Type": "application/json" };
  const response = await request(path, { method: "POST", headers, body: JSON.stringify(data) });
  download(await response.blob(), name);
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
