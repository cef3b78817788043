import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { announce } from "./announce";

export interface Explanation {
  title?: string;
  text: string;
}

const GAP = 8;
const shown = signal<(Explanation & { anchor: Element }) | null>(null);

/** Show a few words beside an HTML or SVG element, until the next tap or key. */
export function explain(anchor: Element, explanation: Explanation): void {
  shown.value = { ...explanation, anchor };
  announce([explanation.title, explanation.text].filter(Boolean).join(". "));
}

interface ExplainProps extends Explanation {
  /** Its name, where the children are only a picture. */
  label?: string;
  class?: string;
  children: ComponentChildren;
}

/** Makes its children a button that explains them. */
export function Explain({ title, text, label, class: extra = "", children }: ExplainProps) {
  return (
    <button
      type="button"
      class={`explain ${extra}`}
      aria-label={label}
      onClick={(event) => explain(event.currentTarget, { title, text })}
    >
      {children}
    </button>
  );
}

/** Where explanations appear. It is in the top layer, so it also shows over a dialog. */
export function ExplainHost() {
  const bubble = useRef<HTMLDivElement>(null);
  const current = shown.value;
  useLayoutEffect(() => {
    if (!current || !bubble.current) return;
    bubble.current.showPopover?.();
    putBeside(bubble.current, current.anchor.getBoundingClientRect());
    const listening = new AbortController();
    const hide = () => {
      shown.value = null;
    };
    for (const type of ["pointerdown", "keydown", "wheel", "resize", "popstate"]) {
      addEventListener(type, hide, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [current]);
  if (!current) return null;
  return (
    <div ref={bubble} class="bubble" popover="manual" role="tooltip">
      {current.title && <strong>{current.title}</strong>}
      {current.text}
    </div>
  );
}

function putBeside(bubble: HTMLElement, anchor: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = bubble;
  const centred = anchor.left + (anchor.width - width) / 2;
  const above = anchor.top - height - GAP;
  const top = above >= GAP ? above : Math.min(anchor.bottom + GAP, innerHeight - height - GAP);
  bubble.style.left = `${Math.max(GAP, Math.min(centred, innerWidth - width - GAP))}px`;
  bubble.style.top = `${top}px`;
}
