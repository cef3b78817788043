/** Handing files to the person. */

import { request } from "./http";

export function save(content: Blob | string, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content instanceof Blob ? content : new Blob([content]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Saves a route's reply, by default under the name that the route gives it. */
export async function saveReply(path: string, init?: RequestInit, name?: string): Promise<void> {
  const response = await request(path, init);
  const offered = /filename="([^"]+)"/.exec(response.headers.get("content-disposition") ?? "");
  save(await response.blob(), name ?? offered?.[1] ?? "gemtable");
}
