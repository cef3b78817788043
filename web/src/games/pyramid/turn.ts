/** A turn's story, read from the log: the order of its cubes, and what it scored. */

import type { LogEntry, SeatColour } from "../contract";
import { cubesOf, type Due, type Group, type Kind, type View } from "./model";

export interface Drawn {
  /** Unique within the turn. */
  id: number;
  kind: Kind;
  named?: SeatColour;
  built?: boolean;
}

export interface Tally extends Due {
  seat: number;
  builds: number[];
}

/** The log cut at each `take`, latest turn first. */
function turns(log: LogEntry[]): LogEntry[][] {
  const starts = log.flatMap((entry, at) => (entry.text.startsWith("take ") ? [at] : []));
  return starts.map((start, n) => log.slice(start, starts[n + 1])).reverse();
}

/** The cubes that the present turn has kept, in the order in which they came. */
export function drawnCubes(view: View, log: LogEntry[], resetsHand: boolean): Drawn[] {
  const entries = turns(log)[0];
  if (!entries) return cubesOf(view.hand).map((kind, n) => ({ id: -1 - n, kind }));
  let cubes: Drawn[] = [];
  for (const { index, text, lines } of entries) {
    const [verb, kind] = text.split(" ") as [string, Kind];
    const find = (wanted: Kind, done: "named" | "built") =>
      cubes.find((cube) => cube.kind === wanted && !cube[done]) ?? ({} as Drawn);
    const fits = lines[0]?.key !== "pyramid.log.mistake";
    if (verb === "cube" && fits) cubes.push({ id: index, kind });
    if (verb === "reset" && resetsHand) cubes = [];
    if (verb === "return") cubes.splice(cubes.map((cube) => cube.kind).lastIndexOf(kind), 1);
    if (verb === "name") find("clear", "named").named = kind as SeatColour;
    if (verb === "build") find(kind, "built").built = true;
  }
  return cubes;
}

/** The cubes by the card's groups. A clear cube waits in the emptiest group until it is named. */
export function socketed(groups: Group[], cubes: Drawn[]): Drawn[][] {
  const colourOf = (cube: Drawn) => (cube.named ?? cube.kind) as SeatColour;
  const rows = groups.map(({ colours }) => cubes.filter((c) => colours.includes(colourOf(c))));
  for (const joker of cubes.filter((cube) => cube.kind === "clear" && !cube.named)) {
    const room = groups.map(({ limit }, n) => limit - (rows[n]?.length ?? 0));
    rows[room.indexOf(Math.max(...room))]?.push(joker);
  }
  return rows;
}

/** The scores of the turn under way, or until it has drawn a cube, those of the one before. */
export function tallyOf(view: View, log: LogEntry[]): Tally | null {
  const [latest, earlier] = turns(log);
  const drawn = latest?.some((entry) => entry.text.startsWith("cube "));
  const entries = drawn ? latest : earlier;
  if (!entries?.[0]) return null;
  const lines = entries.flatMap((entry) => entry.lines);
  const points = (key: string, seat?: number) =>
    lines
      .filter((line) => line.key === `pyramid.log.${key}`)
      .filter((line) => seat === undefined || line.values?.seat === seat)
      .map((line) => Number(line.values?.points));
  const paid = {
    bonus: points("bonus")[0] ?? 0,
    picks: view.seats.map((_, seat) => points("pick", seat)[0] ?? 0),
  };
  const underWay = drawn && view.card !== null;
  return { seat: entries[0].actor, builds: points("pyramid"), ...(underWay ? view.due : paid) };
}
