import type { Signal } from "@preact/signals";
import { stored } from "../stored";
import type { Change } from "./contract";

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

/** A value that survives a reload, together with the changes that can be undone. */
export function kept<Value>(name: string, first: Value) {
  const cell = remembered<Value[]>(name, [first]);
  const latest = () => cell.peek().at(-1) ?? first;

  function replace(next: Value, stroke = ""): void {
    if (JSON.stringify(next) === JSON.stringify(latest())) return;
    const at = performance.now();
    const continues = stroke !== "" && stroke === lastStroke.name && at - lastStroke.at < STROKE;
    lastStroke = { name: stroke, at };
    cell.value = [...cell.peek().slice(-MOST_UNDONE, continues ? -1 : undefined), next];
  }

  const change: Change<Value> = (edit, stroke) => {
    const draft = structuredClone(latest());
    edit(draft);
    replace(draft, stroke);
  };

  function undo(): void {
    lastStroke.name = "";
    if (cell.peek().length > 1) cell.value = cell.peek().slice(0, -1);
  }

  return {
    value: cell.value.at(-1) ?? first,
    canUndo: cell.value.length > 1,
    change,
    replace,
    undo,
  };
}
