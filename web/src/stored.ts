import { type Signal, signal } from "@preact/signals";

const FORMAT = 1;

/**
 * A signal that this browser remembers and that its tabs share. Where storage is forbidden, full or
 * damaged, the value lasts for the visit.
 */
export function stored<T>(name: string, fallback: T): Signal<T> {
  const key = `gemtable.${name}`;

  function read(): T {
    try {
      const saved = JSON.parse(localStorage.getItem(key) ?? "null");
      return saved?.format === FORMAT ? saved.value : fallback;
    } catch {
      return fallback;
    }
  }

  let known = read();
  const cell = signal(known);
  cell.subscribe((value) => {
    if (value === known) return;
    known = value;
    try {
      localStorage.setItem(key, JSON.stringify({ format: FORMAT, value }));
    } catch {
      // The signal still holds it.
    }
  });
  globalThis.addEventListener?.("storage", (event) => {
    if (event.key !== key) return;
    known = read();
    cell.value = known;
  });
  return cell;
}
