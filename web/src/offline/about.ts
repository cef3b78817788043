import { signal } from "@preact/signals";

/** The keys of what the home page says of this copy of the offline app. A server's has none. */
export const aboutThisCopy = signal<string[]>([]);
