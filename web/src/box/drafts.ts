/** What is being edited. A draft gives way to another only if nothing would be lost with it. */

import { randomId } from "../api/http";
import type { Json } from "../games/contract";
import type { About } from "./api";
import { alike, savedEditions } from "./editions";
import { openOnShelf, putOnTop } from "./kept";
import { type Item, itemsOf, shelve } from "./shelf";

export interface Draft {
  edition: Json;
  /** The saved edition that Save replaces, while the name stays. */
  of?: string;
}

export const unnamed = ({ standard }: About): Json => ({ ...standard, name: "" });

export function draftOf(about: About) {
  return openOnShelf<Draft>("draft", about.game, (stored) => stored ?? { edition: unnamed(about) });
}

export function isUnsaved(about: About, { value: { edition } }: Item<Draft>): boolean {
  const known = [unnamed(about), ...savedEditions(about.game).map(({ data }) => data)];
  return !known.some((data) => alike(data, edition));
}

/** Edit this next. Gives whether a draft with unsaved work was set aside for it. */
export function openDraft(about: About, draft: Draft): boolean {
  const { game } = about;
  const drafts = itemsOf<Draft>("draft", game);
  const twin = drafts.find(({ value }) => alike(value.edition, draft.edition));
  const others = drafts.filter((one) => one !== twin);
  const spent = others.filter((one) => !isUnsaved(about, one));
  for (const { id } of spent) shelve("draft", game, id, null);
  putOnTop("draft", game, twin?.id ?? randomId(), { ...twin?.value, ...draft });
  return drafts[0] !== undefined && drafts[0] !== twin && !spent.includes(drafts[0]);
}
