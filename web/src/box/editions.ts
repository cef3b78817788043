/** The editions that this browser keeps, and editions in files and links. */

import { post, Refusal } from "../api/http";
import type { Json } from "../games/contract";
import { stored } from "../stored";

export interface Saved {
  name: string;
  data: Json;
}

const LARGEST_LINK = 1 << 20;
const saved = stored<Record<string, Saved[]>>("editions", {});

export function savedEditions(game: string): Saved[] {
  return saved.value[game] ?? [];
}

/** Keeps an edition, in place of any other of its name. */
export function saveEdition(game: string, edition: Saved): void {
  const others = savedEditions(game).filter(({ name }) => name !== edition.name);
  saved.value = { ...saved.value, [game]: [...others, edition] };
}

export function forgetEdition(game: string, name: string): void {
  saved.value = { ...saved.value, [game]: savedEditions(game).filter((one) => one.name !== name) };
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
