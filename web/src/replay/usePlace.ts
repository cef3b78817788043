import { useLayoutEffect, useState } from "preact/hooks";
import { here, rename, visit } from "../router";

/** Browsers refuse to change the address as often as a dragged slider would. */
const SETTLE_TIME = 300;

/** How many events are shown. The address keeps it, for Back, a reload and a copied link. */
export function usePlace(first: number, last: number): [number, (at: number) => void] {
  const [ownVisit] = useState(visit.peek());
  const [at, setAt] = useState(() => {
    const kept = here().searchParams.get("at") ?? "";
    return /^\d+$/.test(kept) ? Math.min(Number(kept), last) : first;
  });
  useLayoutEffect(() => {
    function keep() {
      const { pathname, searchParams } = here();
      const moved = String(at) !== (searchParams.get("at") ?? String(first));
      if (moved && visit.peek() === ownVisit) rename(`${pathname}?at=${at}`);
    }
    const timer = setTimeout(keep, SETTLE_TIME);
    // A click may lead away before the time is up.
    addEventListener("click", keep, { capture: true });
    return () => {
      clearTimeout(timer);
      removeEventListener("click", keep, { capture: true });
    };
  }, [at]);
  return [at, setAt];
}
