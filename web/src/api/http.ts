import { capitalise, type Message, say } from "../i18n";
import { loadWordsFor } from "../i18n/words";
import type { Failure, NewTable, Site, TableLink } from "./schema";
import { transport } from "./transport";

/** A request that failed, with a reason whose words are loaded. */
export class Refusal extends Error {
  constructor(
    readonly reason: Message,
    readonly problems: Message[] = [reason],
  ) {
    super(reason.key);
  }
}

/** What to tell the reader about anything that was thrown. */
export function reasonOf(error: unknown): Message {
  if (error instanceof Refusal) return error.reason;
  // Most likely a part of the client that could not be fetched.
  console.error(error);
  return { key: "ui.error.unreachable" };
}

/** A refusal as it is shown by itself. */
export function sentence(reason: Message | string): string {
  return capitalise(say(reason));
}

/** The response if it is a success; otherwise it throws a Refusal. */
export async function request(path: string, init?: RequestInit): Promise<Response> {
  const response = await transport.fetch(path, init).catch(() => {
    throw new Refusal({ key: "ui.error.unreachable" });
  });
  if (response.ok) return response;
  const failure: Partial<Failure> = await response.json().catch(() => ({}));
  if (!failure.error) {
    throw new Refusal({ key: "ui.error.status", values: { status: response.status } });
  }
  await loadWordsFor([failure.error, ...(failure.problems ?? [])]);
  throw new Refusal(failure.error, failure.problems);
}

export async function get<Reply>(path: string): Promise<Reply> {
  return (await request(path)).json();
}

/** Sends a file as it is, and anything else as JSON. */
export async function post<Reply>(path: string, data: unknown): Promise<Reply> {
  const raw = data instanceof Blob;
  const body = raw ? data : JSON.stringify(data);
  const headers = { "Content-Type": raw ? "application/octet-stream" : "application/json" };
  return (await request(path, { method: "POST", headers, body })).json();
}

/** `crypto.randomUUID` is withheld over plain HTTP, but this is not. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

let knownSite: Promise<Site> | undefined;

/** The server's games, bots and address, fetched once. */
export function site(): Promise<Site> {
  knownSite ??= get<Site>("/api/site").catch((error) => {
    knownSite = undefined;
    throw error;
  });
  return knownSite;
}

/** Give `site` its answer beforehand. */
export function knowSite(known: Site): void {
  knownSite = Promise.resolve(known);
}

/** Makes a table, and gives the path of its page. */
export async function openTable(table: NewTable): Promise<string> {
  const { id } = await post<TableLink>("/api/tables", { id: randomId(), ...table });
  return `/t/${id}`;
}
