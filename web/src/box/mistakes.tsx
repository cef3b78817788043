/**
 * Mistakes, shown at the control that has them and covering none.
 *
 * A place is written as its keys with dots between them, such as `dig_sheets.0.map`. It has the
 * mistakes of everything within it.
 */

import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Message } from "../games/contract";
import { t } from "../i18n";
import type { Path } from "./contract";

export interface Mistake {
  path: Path;
  cause: Message;
  /** The whole sentence, in the screen's words. */
  words: string;
}

export const Mistakes = createContext<Mistake[]>([]);

/** The place and the cause in what the server says of a file; nothing if it says something else. */
export function placed({ key, values }: Message): Omit<Mistake, "words"> | undefined {
  if (key !== "core.file" && key !== "core.file.at") return undefined;
  const steps = String(values?.place ?? "").match(/\[\d+\]|[^.[]+/g) ?? [];
  const path = steps.map((step) => (step[0] === "[" ? Number(step.slice(1, -1)) - 1 : step));
  return { path, cause: values?.cause as Message };
}

export function isWithin(path: Path, places: string | string[]): boolean {
  return [places].flat().some((place) => `${path.join(".")}.`.startsWith(`${place}.`));
}

export function useMistakes(at: string | string[] = []): Mistake[] {
  return useContext(Mistakes).filter(({ path }) => isWithin(path, at));
}

export function Said({ mistakes }: { mistakes: Mistake[] }) {
  return mistakes.map(({ words }, i) => (
    <p key={i} class="problem box-said" role="alert">
      {words}
    </p>
  ));
}

/** Outlines its children while their place has a mistake, and says it under them. */
export function Marked({ at, children }: { at: string | string[]; children: ComponentChildren }) {
  const mistakes = useMistakes(at);
  return (
    <div class="box-marked" data-wrong={mistakes.length > 0 || undefined}>
      {children}
      <Said mistakes={mistakes} />
    </div>
  );
}

/** For the corner of a button that leads to a place. */
export function Flag({ at }: { at: string | string[] }) {
  return useMistakes(at).length > 0 ? <Warning /> : null;
}

export function Warning() {
  return (
    <span class="box-flag" role="img" aria-label={t("box.mistake")}>
      !
    </span>
  );
}
