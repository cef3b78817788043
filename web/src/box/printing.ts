/** A print order's names, and printing where no PDF can be made. */

import { post, Refusal } from "../api/http";
import type { Json, Message } from "../games/contract";
import type { Pictures } from "./api";

const AT_A_TIME = 16;

/** A name on each line, as in a pasted column, or else names with commas or tabs between them. */
export function namesIn(text: string): string[] {
  const lines = text.split(/[\r\n]/).filter((line) => line.trim());
  const names = lines.length > 1 ? lines : text.split(/[,，、\t]/);
  return names.flatMap(
    (name) => name.replace(/^[\s,，、]+|[\s,，、]+$/g, "").replace(/\t+/g, " ") || [],
  );
}

export const svgAddress = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** Hands the order's sheets to the browser's own print dialog. */
export async function printSheets(game: string, order: Json & { paper: string }): Promise<void> {
  const images: HTMLImageElement[] = [];
  for (let more = true; more; ) {
    const { answer, problems } = await post<{ answer?: Pictures; problems: [Message] }>(
      `/api/box/${game}/pictures`,
      { ...order, framed: true, first: images.length, most: AT_A_TIME },
    );
    if (!answer) throw new Refusal(problems[0]);
    for (const { title, svg } of answer.pages) {
      images.push(Object.assign(new Image(), { alt: title, src: svgAddress(svg) }));
    }
    more = answer.more;
  }
  await Promise.all(images.map((image) => image.decode()));
  forgetSheets();
  const sheets = Object.assign(document.createElement("div"), { className: "box-sheets" });
  sheets.dataset.paper = order.paper;
  sheets.append(...images);
  document.body.append(sheets);
  print();
}

/** They stay until the page is left, since some browsers lay them out after `print` returns. */
export function forgetSheets(): void {
  document.querySelector(".box-sheets")?.remove();
}
