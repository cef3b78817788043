/** The cube that the player holds, to build with. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { announce } from "../../ui";
import { may } from "../offers";
import { KINDS, type Kind, type Props } from "./model";
import { kindName } from "./words";

export interface Holding {
  held: Kind | null;
  hold(kind: Kind): void;
}

/** While the seat builds it always holds a cube: the one it chose, or a hint's, or the first. */
export function useControls(game: Props): Holding & { next(): void } {
  const [chosen, hold] = useState<Kind | null>(null);
  const [verb, hinted] = game.hint?.text.split(" ") ?? [];
  useEffect(() => {
    if (verb === "build") hold(hinted as Kind);
  }, [game.hint?.text]);
  const kinds = may(game, "build") ? KINDS.filter((kind) => game.view.hand[kind] > 0) : [];
  const held = kinds.find((kind) => kind === chosen) ?? kinds[0] ?? null;
  function next() {
    const kind = kinds[(kinds.indexOf(held as Kind) + 1) % kinds.length];
    if (!kind) return;
    hold(kind);
    announce(t("pyramid.ui.holding", { colour: kindName(kind) }));
  }
  return { held, hold, next };
}
