/** What the new-game form holds, how it begins, and the table that it makes. */

import { openTable, post } from "../api/http";
import type { GameInfo, NewSeat, Settings } from "../api/schema";
import { HAS_SERVER } from "../api/transport";
import type { Json } from "../games/contract";
import { myName } from "../names";
import { here, navigate } from "../router";
import { stored } from "../stored";
import { type Edition, suggestedEdition } from "./EditionField";
import { houseRules } from "./household";
import { settled } from "./options";
import { resized } from "./SeatFields";

export interface Form {
  edition: Edition;
  /** The game as that edition has it. */
  info: GameInfo;
  seats: NewSeat[];
  options: Json;
  settings: Settings;
  /** The race's length; null for no clock. */
  race: number | null;
  series: number;
  seed: string;
}

/** In milliseconds: long enough to read the rules, and too short to surprise anybody another day. */
const DRAFT_LASTS = 3 * 3600_000;

const lastSeats = stored<Record<string, NewSeat[]>>("seats", {});
/** Each game's form as it was left, with when and at which address. */
const drafts = stored<
  Record<string, { at: number; search: string; form: Omit<Form, "info"> } | undefined>
>("forms", {});

export function keepDraft({ info, ...form }: Form): void {
  drafts.value = { ...drafts.peek(), [info.name]: { at: Date.now(), search: here().search, form } };
}

export function withEdition(game: string, edition: Edition): Promise<GameInfo> {
  return post<GameInfo>(`/api/games/${game}`, { edition });
}

function firstSeats(info: GameInfo, last: NewSeat[] | undefined, asked: number): NewSeat[] {
  const usable = last?.filter(({ kind, bot = "normal" }) =>
    kind === "bot" ? info.bots.includes(bot) : HAS_SERVER || kind === "here",
  );
  const seats: NewSeat[] = usable?.length ? usable : [{ kind: "here", name: myName.value }];
  const wanted = asked || usable?.length || 2;
  return resized(seats, Math.max(info.min_players, Math.min(info.max_players, wanted)));
}

/** The form as it was left a moment ago, or else with the last game's seats. A link may set more. */
export async function firstForm(standard: GameInfo): Promise<Form> {
  const kept = drafts.peek()[standard.name];
  const draft = kept && Date.now() - kept.at < DRAFT_LASTS ? kept : undefined;
  const edition: Edition =
    history.state?.edition ?? (draft ? draft.form.edition : suggestedEdition(standard));
  const info = edition ? await withEdition(standard.name, edition) : standard;
  const asked = draft?.search === here().search ? 0 : Number(here().searchParams.get("players"));
  const seats = firstSeats(info, draft?.form.seats ?? lastSeats.value[info.name], asked);
  const race = info.race?.seconds ?? null;
  return {
    settings: {},
    race,
    series: 1,
    seed: "",
    ...draft?.form,
    options: { ...draft?.form.options, ...houseRules(info.name), ...history.state?.options },
    edition,
    info,
    seats,
  };
}

export function shownOptions({ info, race }: Form) {
  return info.options.filter((option) => race === null || option.name !== info.race?.cap);
}

export async function start(form: Form): Promise<void> {
  const { info, edition, seats, settings, series, race } = form;
  const path = await openTable({
    game: info.name,
    edition,
    seats,
    options: settled(shownOptions(form), form.options, seats.length),
    settings: seats.length > 1 ? settings : { ...settings, turn_seconds: null },
    series,
    timed: race !== null,
    race_seconds: race,
    seed: form.seed.trim() || null,
  });
  lastSeats.value = { ...lastSeats.value, [info.name]: seats };
  drafts.value = { ...drafts.value, [info.name]: undefined };
  myName.value = seats.find((seat) => seat.kind === "here")?.name ?? myName.value;
  navigate(path, { replace: true });
}
