/** Score pads on the shelf: beginning one, and keeping it in step with its players and its edition. */

import type { Json } from "../games/contract";
import { t } from "../i18n";
import { distinct } from "../names";
import { navigate } from "../router";
import { type About, loadAbout, moduleOf } from "./api";
import type { PadModule, Tally } from "./contract";
import { alike, savedEditions } from "./editions";
import { putOnTop } from "./kept";
import { itemsOf } from "./shelf";

const PADS = import.meta.glob<PadModule>("../games/*/box/pad.tsx", { import: "default" });

export interface Sheet {
  /** Null for the built-in one. */
  edition: Json | null;
  /** The saved edition that it follows. It goes on with its own copy if that is deleted. */
  editionId?: string;
  tally: Tally;
  /** Which turn or game is open. */
  open: number;
  /** The players who were taken off, in the order in which they would return. */
  bench?: Tally["players"];
  /** Where its result is posted, and the page that follows. Its players and edition are fixed. */
  report?: { path: string; back: string };
}

/** A game's pad, with what it needs to know of the game. */
export interface Kit {
  about: About;
  pad: PadModule;
}

export async function loadKit(game: string): Promise<Kit> {
  const [about, pad] = await Promise.all([loadAbout(game), moduleOf(PADS, game)]);
  return { about, pad };
}

export function begin(kit: Kit, edition: Json | null, names: string[], options: Json): Sheet {
  const { pad, about } = kit;
  const own = edition ?? about.standard;
  const tally: Tally = { ...pad.blank(own), players: [], options };
  for (const name of names) tally.players.push({ ...pad.newPlayer(own, tally), name });
  return { edition, tally, open: 0 };
}

/** The same table, with nothing entered. */
export function afresh(kit: Kit, { edition, editionId, tally }: Sheet): Sheet {
  const names = tally.players.map(({ name }) => name);
  return { ...begin(kit, edition, names, tally.options), editionId };
}

export function namesOn({ players }: Tally): string[] {
  return distinct(
    players.map(({ name }, i) => name.trim() || t("paper.player", { number: i + 1 })),
  );
}

/** What was entered stays. A player with no entries yet gets the new edition's pieces. */
export function changeEdition({ pad, about }: Kit, sheet: Sheet, edition: Json | null): void {
  const { tally } = sheet;
  const blank = (own: Json | null) => pad.newPlayer(own ?? about.standard, tally);
  tally.players = tally.players.map(({ name, ...entries }) =>
    alike(entries, blank(sheet.edition)) ? { ...blank(edition), name } : { ...entries, name },
  );
  sheet.edition = edition;
}

/** A stored pad as it is shown: on its edition as that is saved now. */
export function upToDate(kit: Kit, stored: Sheet): Sheet {
  const sheet = structuredClone(stored);
  // The first release knew an edition by its name alone.
  const isFollowed = ({ id, data }: { id: string; data: Json }) =>
    sheet.editionId ? id === sheet.editionId : data.name === sheet.edition?.name;
  const saved = sheet.report ? undefined : savedEditions(kit.about.game).find(isFollowed);
  if (saved) {
    changeEdition(kit, sheet, saved.data);
    sheet.editionId = saved.id;
  }
  kit.pad.settle?.(sheet.tally);
  return sheet;
}

/** Those who are taken off keep their entries, and have them again when they return. */
export function seatPlayers({ pad, about }: Kit, sheet: Sheet, count: number): void {
  const { tally } = sheet;
  const bench = [...tally.players.splice(count), ...(sheet.bench ?? [])];
  while (tally.players.length < count) {
    const newcomer = { ...pad.newPlayer(sheet.edition ?? about.standard, tally), name: "" };
    tally.players.push(bench.shift() ?? newcomer);
  }
  sheet.bench = bench;
}

interface Order {
  id: string;
  names: string[];
  edition: Json | null;
  options: Json;
  report?: Sheet["report"];
}

/** Go to the pad with that id, which is begun if there is none. Every other pad stays. */
export async function openPad(game: string, order: Order): Promise<void> {
  const { id, names, edition, options, report } = order;
  const kit = await loadKit(game);
  const known = itemsOf<Sheet>("pad", game).find((one) => one.id === id)?.value;
  putOnTop("pad", game, id, { ...(known ?? begin(kit, edition, names, options)), report });
  navigate(`/pad/${game}`);
}
