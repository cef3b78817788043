import { useEffect, useRef } from "preact/hooks";

/** A ref whose first button takes the focus when `moment` changes. */
export function useFocus<E extends HTMLElement>(moment: unknown) {
  const ref = useRef<E>(null);
  useEffect(() => ref.current?.querySelector("button")?.focus(), [moment]);
  return ref;
}

/**
 * Controls come and go with the steps of a turn. When the one that the keyboard was on has gone, the
 * focus moves to the first match of `wanted`, so that nobody starts from the top of the page again.
 */
export function useFocusRescue(wanted: string | null): void {
  const byKeyboard = useRef(false);
  useEffect(() => {
    const listening = new AbortController();
    const note = (event: Event) => {
      byKeyboard.current = event.type === "keydown";
    };
    for (const type of ["keydown", "pointerdown"]) {
      addEventListener(type, note, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  useEffect(() => {
    if (!wanted || !byKeyboard.current || document.activeElement !== document.body) return;
    document.querySelector<HTMLElement>(wanted)?.focus();
  });
}
