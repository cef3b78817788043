/** Long work, whose route answers in lines of JSON: progress, and then a result or a failure. */

import { loadWordsFor } from "../i18n/words";
import { Refusal, request } from "./http";
import type { Failure } from "./schema";

type Line<Result> = { progress: [number] } | { result: Result } | { failure: Failure };

/** Aborting the request's signal stops the server's work too. */
export async function withProgress<Result>(
  path: string,
  init: RequestInit,
  onProgress: (done: number) => void,
): Promise<Result> {
  const response = await request(path, { method: "POST", ...init });
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
    const lines = (unread + piece.value).split("\n");
    unread = lines.pop() ?? "";
    for (const line of lines.map((text): Line<Result> => JSON.parse(text))) {
      if ("result" in line) return line.result;
      if ("failure" in line) {
        await loadWordsFor([line.failure.error]);
        throw new Refusal(line.failure.error);
      }
      onProgress(line.progress[0]);
    }
  }
  throw new Refusal({ key: "ui.error.unreachable" });
}
