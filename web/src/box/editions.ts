/** The editions that are saved, and editions in files and links. */

import { post, Refusal } from "../api/http";
import type { Json } from "../games/contract";
import { distinct } from "../names";
import { itemsOf, syncOnce } from "./shelf";

export interface Saved {
  id: string;
  name: string;
  data: Json;
  at: number;
}

const LARGEST_LINK = 1 << 20;

export const alike = (one: unknown, other: unknown) =>
  JSON.stringify(one) === JSON.stringify(other);

/** The oldest first. Two of one name, as from another device, are numbered. */
export function savedEditions(game: string): Saved[] {
  void syncOnce();
  const items = itemsOf<{ edition: Json }>("edition", game).reverse();
  const names = distinct(items.map(({ value }) => String(value.edition.name)));
  return items.map(({ id, at, value }, i) => ({
    id,
    at,
    name: names[i] ?? "",
    data: value.edition,
  }));
}

/** The name, or with a number after it if one of these has it already. */
export function freeName(others: { name: string }[], name: string, longest: number): string {
  const isTaken = (free: string) => others.some((one) => sameName(one.name, free));
  const stem = [...name].slice(0, longest - 4).join("");
  let free = name;
  for (let n = 2; isTaken(free); n++) free = `${stem} ${n}`;
  return free;
}

export function sameName(one: string, other: string): boolean {
  return distinct([one.trim(), other.trim()])[1] !== other.trim();
}

/** The checked edition in a TOML or JSON file. It throws a Refusal that lists the mistakes. */
export function readEdition(game: string, file: File): Promise<Json> {
  return post(`/api/box/${game}/edition?file=${encodeURIComponent(file.name)}`, file);
}

/** The whole edition as text for a link's fragment, so that no server has to keep it. */
export async function pack(edition: Json): Promise<string> {
  const stream = new Blob([JSON.stringify(edition)]).stream();
  const packed = new Response(stream.pipeThrough(new CompressionStream("deflate")));
  const bytes = new Uint8Array(await packed.arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The file that `pack` made the text from. */
export async function unpack(text: string): Promise<File> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > LARGEST_LINK) throw new RangeError();
      output.enqueue(chunk);
    },
  });
  try {
    const raw = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const stream = new Blob([Uint8Array.from(raw, (char) => char.charCodeAt(0))]).stream();
    const inflated = stream.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    const reader = inflated.getReader();
    const chunks: BlobPart[] = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      chunks.push(part.value as BlobPart);
    }
    return new File(chunks, "link");
  } catch {
    throw new Refusal({ key: "box.edit.bad_link" });
  }
}
