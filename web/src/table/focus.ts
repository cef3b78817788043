import { useEffect, useRef } from "preact/hooks";
import { stops } from "../ui/stops";

/** A ref whose first button takes the focus when `moment` changes. */
export function useFocus<E extends HTMLElement>(moment: unknown) {
  const ref = useRef<E>(null);
  useEffect(() => ref.current?.querySelector("button")?.focus(), [moment]);
  return ref;
}

const ROAMING = /^(Tab|Arrow|Home|End|Page)/;

function isLost(focused: Element | null): boolean {
  return !focused?.getClientRects().length || focused.matches("body, .board, :disabled");
}

/**
 * Controls come and go with the steps of a turn. After a key that plays, the focus follows them to
 * the next stop, so Enter alone can finish a game; while there is none it waits on the board. Somebody
 * who is exploring keeps their place for as long as it exists, and a pointer is left alone.
 * `fresh` says that the game has just taken the place of the lobby or of another page.
 */
export function useFollowingFocus(fresh: boolean): void {
  useEffect(() => {
    let use: "pointer" | "roaming" | "playing" = "pointer";
    let before: Element[] = [];

    function follow() {
      if (use === "pointer" || document.querySelector("dialog[open]")) return;
      const [now, focused] = [stops(), document.activeElement];
      const moved = now.length !== before.length || now.some((stop, i) => stop !== before[i]);
      const spent = focused?.closest(".board, .bar") && !now.some((stop) => stop === focused);
      before = now;
      if (isLost(focused)) (now[0] ?? document.querySelector<HTMLElement>(".board"))?.focus();
      else if (use === "playing" && moved && spent) now[0]?.focus();
    }

    function note(next: typeof use) {
      use = next;
      before = next === "pointer" ? [] : stops();
    }

    function onClick({ detail, target }: MouseEvent) {
      // A screen reader may click with neither a key nor a pointer.
      if (detail === 0) return note("playing");
      // Removing a control that has the focus would cost a layout in the middle of the next drawing.
      (target as Element).closest<HTMLElement>("[data-next]:not([role=gridcell])")?.blur();
    }

    // A game that starts takes the place of the control that started it.
    const page = document.querySelector("main");
    if (fresh && isLost(document.activeElement)) page?.focus({ preventScroll: true });
    if (page?.matches(":focus-visible")) {
      use = "playing";
      page.blur();
      follow();
    }

    const listening = new AbortController();
    const early = { capture: true, signal: listening.signal };
    addEventListener(
      "keydown",
      ({ key }) => note(ROAMING.test(key) ? "roaming" : "playing"),
      early,
    );
    addEventListener("pointerdown", () => note("pointer"), early);
    addEventListener("click", onClick, early);
    const watcher = new MutationObserver(follow);
    const attributeFilter = ["data-next", "disabled", "hidden"];
    watcher.observe(document.body, { subtree: true, childList: true, attributeFilter });
    return () => {
      listening.abort();
      watcher.disconnect();
    };
  }, []);
}
