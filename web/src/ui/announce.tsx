import { signal } from "@preact/signals";

const KEPT = 12;
const spoken = signal<{ id: number; text: string }[]>([]);
let count = 0;

/** Have a screen reader say something once, after what it is already saying. */
export function announce(text: string): void {
  count += 1;
  spoken.value = [...spoken.peek().slice(1 - KEPT), { id: count, text }];
}

/** The page's one live region. Only additions are read, so the same words can come twice. */
export function Announcer() {
  return (
    <div id="announcer" class="sr-only" aria-live="polite" aria-relevant="additions">
      {spoken.value.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
