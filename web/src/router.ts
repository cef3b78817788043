/**
 * Pages are named by paths such as `/t/1?watch=1`, in links too. A static host knows no such paths
 * and may serve any folder, so the offline app keeps them after the `#` of its one address.
 */

import { signal } from "@preact/signals";
import { options } from "preact";
import { HAS_SERVER } from "./api/transport";

const PREFIX = HAS_SERVER ? "" : "#";

/** Counts the visits to addresses, so that a second visit to the same one loads it afresh. */
export const visit = signal(0);

/** Whether the page at the address is still on its way. */
export const loading = signal(false);

/** The page's own `pathname`, `search` and `hash`. Use it in place of `location`. */
export function here(): URL {
  if (HAS_SERVER) return new URL(location.href);
  return new URL(`${location.origin}/${location.hash.replace(/^#\/*/, "")}`);
}

/** Go to one of the client's own pages. The page finds `state` in `history.state`. */
export function navigate(to: string, how: { replace?: boolean; state?: unknown } = {}): void {
  history[how.replace ? "replaceState" : "pushState"](how.state ?? null, "", PREFIX + to);
  visit.value += 1;
}

/** Change the address of the page that is up, without loading it again. */
export function rename(to: string): void {
  history.replaceState(history.state, "", PREFIX + to);
}

/** Drop what a link brought after its path, once it has been used. */
export function forgetFragment(): void {
  rename(here().pathname);
}

/** The values of a pattern's `:parts` in a path, or null if it does not match. */
export function match(pattern: string, path: string): Record<string, string> | null {
  const source = pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)");
  const found = new RegExp(`^${source}/?$`).exec(path);
  return found && { ...found.groups };
}

/** Make ordinary links and the browser's back button change pages without a reload. */
export function followLinks(): void {
  if (!HAS_SERVER) prefixLinks();
  addEventListener("popstate", () => {
    visit.value += 1;
  });
  addEventListener("click", (event) => {
    const own = `a[href^='${PREFIX}/']:not([download], [target])`;
    const link = (event.target as Element).closest?.(own);
    const href = link?.getAttribute("href")?.slice(PREFIX.length);
    const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!href || href.startsWith("/api/") || elsewhere || event.defaultPrevented) return;
    event.preventDefault();
    const again = href === here().pathname + here().search;
    if (!(again && loading.peek())) navigate(href, { replace: again });
  });
}

/** Links are drawn with their real address, so that one can be copied or opened in a new tab. */
function prefixLinks(): void {
  const next = options.vnode;
  options.vnode = (vnode) => {
    const props = vnode.props as { href?: unknown };
    if (vnode.type === "a" && typeof props.href === "string" && props.href.startsWith("/")) {
      props.href = PREFIX + props.href;
    }
    next?.(vnode);
  };
}
