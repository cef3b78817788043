import { useEffect, useRef } from "preact/hooks";

/**
 * A key's name in lower case. Hangul and kana layouts send their own letters, and an input method
 * sends "Process", so there a key goes by the Latin letter or digit that is also printed on it.
 */
export function keyName({ key, code, shiftKey }: Pick<KeyboardEvent, "key" | "code" | "shiftKey">) {
  const typed = key.normalize("NFKC");
  if (/^[ -~]+$/.test(typed) && typed !== "Process") return typed.toLowerCase();
  if (code === "Slash" && shiftKey) return "?";
  return code.replace(/^(Key|Digit)/, "").toLowerCase();
}

/** Keys for the whole page, by `keyName`. They rest in a field and under a dialog, and do not repeat. */
export function useKeys(handlers: Record<string, (() => unknown) | false | undefined>): void {
  const latest = useRef(handlers);
  latest.current = handlers;
  useEffect(() => {
    function onKey(event: KeyboardEvent) {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
      const typing = (event.target as Element).closest?.("input, select, textarea");
      const handler = latest.current[keyName(event)];
      if (!handler || typing || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      if (!event.repeat) handler();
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
