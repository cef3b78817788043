import { type Signal, signal } from "@preact/signals";
import { randomId } from "../api/http";
import { stored } from "../stored";
import type { Change } from "./contract";
import { itemsOf, type Kind, shelve } from "./shelf";

const MOST_UNDONE = 30;
const STROKE = 1500;

const cells = new Map<string, Signal<unknown>>();
let lastStroke = { name: "", at: 0 };

/** One signal for each stored name, however often a page asks for it. */
export function remembered<Value>(name: string, fallback: Value): Signal<Value> {
  const cell = cells.get(name) ?? stored<unknown>(name, fallback);
  cells.set(name, cell);
  return cell as Signal<Value>;
}

/** Where a value is kept, and the earlier ones that Undo leads back to. */
interface Keeping<Value> {
  name: string;
  latest(): Value;
  past(): Value[];
  write(value: Value, past: Value[]): void;
}

function undoable<Value>({ name, latest, past, write }: Keeping<Value>) {
  function replace(next: Value, stroke = ""): void {
    if (JSON.stringify(next) === JSON.stringify(latest())) return;
    const [at, own] = [performance.now(), stroke && `${name} ${stroke}`];
    const continues = own !== "" && own === lastStroke.name && at - lastStroke.at < STROKE;
    lastStroke = { name: own, at };
    write(next, continues ? past() : [...past(), latest()].slice(-MOST_UNDONE));
  }

  const change: Change<Value> = (edit, stroke) => {
    const draft = structuredClone(latest());
    edit(draft);
    replace(draft, stroke);
  };

  /** A change that is no step of its own for Undo. */
  function note(values: Partial<Value>): void {
    write({ ...latest(), ...values }, past());
  }

  function undo(): void {
    lastStroke.name = "";
    const earlier = past().at(-1);
    if (earlier !== undefined) write(earlier, past().slice(0, -1));
  }

  return { value: latest(), canUndo: past().length > 0, change, replace, note, undo };
}

/** A value that survives a reload, together with the changes that can be undone. */
export function kept<Value>(name: string, first: Value) {
  const cell = remembered<Value[]>(name, [first]);
  return undoable<Value>({
    name,
    latest: () => cell.value.at(-1) ?? first,
    past: () => cell.value.slice(0, -1),
    write(value, past) {
      cell.value = [...past, value];
    },
  });
}

/** For each kind and game, the item that this tab has open. */
const opened = signal<Record<string, string>>({});

/** Open an item of the shelf: by default the last changed. An id that it lacks begins a new one. */
export function openItem(kind: Kind, game: string, id = itemsOf(kind, game)[0]?.id ?? randomId()) {
  opened.value = { ...opened.peek(), [`${kind}.${game}`]: id };
}

/** Keep an item as the last changed, so that a reload finds it, and open it. */
export function putOnTop(kind: Kind, game: string, id: string, value: object): void {
  shelve(kind, game, id, value);
  openItem(kind, game, id);
}

/**
 * The open item, as `kept` gives a value, and the others of its kind. `read` is given what is
 * stored, or nothing for a new item, which goes on the shelf with its first change.
 */
export function openOnShelf<Value extends object>(
  kind: Kind,
  game: string,
  read: (stored?: Value) => Value,
) {
  const name = `${kind}.${game}`;
  const id = opened.value[name] ?? "";
  const history = remembered(`undo.${name}`, { id, past: [] as Value[] });
  const item = undoable<Value>({
    name,
    latest: () => read(itemsOf<Value>(kind, game).find((one) => one.id === id)?.value),
    past: () => (history.value.id === id ? history.value.past : []),
    write(value, past) {
      shelve(kind, game, id, value);
      history.value = { id, past };
    },
  });
  return { ...item, id, others: itemsOf<Value>(kind, game).filter((one) => one.id !== id) };
}
