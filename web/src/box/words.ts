import { addCatalogue, fromFiles, type Message } from "../i18n";
import { loadWords } from "../i18n/words";

const OWN = fromFiles(import.meta.glob("./messages/*.json"));

export async function loadBoxWords(game: string): Promise<void> {
  await Promise.all([addCatalogue(OWN), loadWords(game, "core", "paper")]);
}

/** A file's mistake without the file's name. */
export function withoutFile(problem: Message): Message {
  if (!problem.key.startsWith("core.file") || !problem.values?.cause) return problem;
  const isPlaced = problem.key === "core.file.at";
  return isPlaced ? { ...problem, key: "box.problem" } : (problem.values.cause as Message);
}
