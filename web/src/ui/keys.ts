import { useEffect, useRef } from "preact/hooks";

/** Keys for the whole page, by lower-case `event.key`. They rest in a field and under a dialog. */
export function useKeys(handlers: Record<string, (() => unknown) | false | undefined>): void {
  const latest = useRef(handlers);
  latest.current = handlers;
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      const typing = (event.target as Element).closest?.("input, select, textarea");
      const handler = latest.current[event.key.toLowerCase()];
      if (!handler || typing || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      handler();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

/** Spread on an SVG shape to make it a named button for pointer, keyboard and screen reader. */
export function pressable(label: string, onPress: (element: Element) => void) {
  return {
    role: "button" as const,
    tabindex: 0,
    "aria-label": label,
    onClick: (event: Event) => onPress(event.currentTarget as Element),
    onKeyDown(event: KeyboardEvent) {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      onPress(event.currentTarget as Element);
    },
  };
}

const DIRECTIONS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function centre(element: Element): [number, number] {
  const box = element.getBoundingClientRect();
  return [box.left + box.width / 2, box.top + box.height / 2];
}

/** `onKeyDown` for a board that is no grid: arrows move the focus to the nearest thing that way. */
export function arrowFocus(event: KeyboardEvent): void {
  const direction = DIRECTIONS[event.key];
  if (!direction) return;
  event.preventDefault();
  const [fromX, fromY] = centre(event.target as Element);
  const root = event.currentTarget as Element;
  const ahead = [...root.querySelectorAll<SVGElement>("[tabindex], button:enabled")]
    .map((element) => {
      const [x, y] = centre(element);
      const along = (x - fromX) * direction[0] + (y - fromY) * direction[1];
      const aside = Math.abs((x - fromX) * direction[1] - (y - fromY) * direction[0]);
      return { element, along, cost: along + 2 * aside };
    })
    .filter(({ along }) => along > 1);
  ahead.sort((a, b) => a.cost - b.cost)[0]?.element.focus();
}
