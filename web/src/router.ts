import { signal } from "@preact/signals";

/** Counts the visits to addresses, so that a second visit to the same one loads it afresh. */
export const visit = signal(0);

/** Whether the page at the address is still on its way. */
export const loading = signal(false);

/** Go to one of the client's own pages. The page finds `state` in `history.state`. */
export function navigate(to: string, how: { replace?: boolean; state?: unknown } = {}): void {
  history[how.replace ? "replaceState" : "pushState"](how.state ?? null, "", to);
  visit.value += 1;
}

/** The values of a pattern's `:parts` in a path, or null if it does not match. */
export function match(pattern: string, path: string): Record<string, string> | null {
  const source = pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)");
  const found = new RegExp(`^${source}/?$`).exec(path);
  return found && { ...found.groups };
}

/** Make ordinary links and the browser's back button change pages without a reload. */
export function followLinks(): void {
  addEventListener("popstate", () => {
    visit.value += 1;
  });
  addEventListener("click", (event) => {
    const link = (event.target as Element).closest?.("a[href^='/']:not([download], [target])");
    const href = link?.getAttribute("href");
    const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!href || href.startsWith("/api/") || elsewhere || event.defaultPrevented) return;
    event.preventDefault();
    const again = href === location.pathname + location.search;
    if (!(again && loading.peek())) navigate(href, { replace: again });
  });
}
