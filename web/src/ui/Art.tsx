import type { ComponentChildren } from "preact";

/** Drawing inside an `<svg>` that a screen reader skips, since something else names it. */
export function Art({ children }: { children: ComponentChildren }) {
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it takes the focus
  return <g aria-hidden="true">{children}</g>;
}
