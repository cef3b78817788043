import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../i18n";
import { announce, Button, type Cue, play, useFreshEntries, useKeys } from "../../ui";
import type { LogEntry } from "../contract";
import { Controls, showOdds } from "./Controls";
import type { Holding } from "./Hand";
import { KINDS, type Kind, kindName, may, offered, type Props } from "./model";
import { Pyramid } from "./Pyramid";
import { ScoreTable, Track, TurnTally } from "./Scores";
import { Supply } from "./Supply";
import { Drawing, OpenCards } from "./Tray";

const CUES: Record<string, Cue> = {
  "pyramid.log.cube": "gem",
  "pyramid.log.mistake": "bump",
  "pyramid.log.base": "place",
  "pyramid.log.pyramid": "score",
  "pyramid.log.take": "tap",
};

function sound(entries: LogEntry[]): void {
  const cue = entries.flatMap(({ lines }) => CUES[lines[0]?.key ?? ""] ?? []).at(-1);
  if (cue) play(cue);
}

/** While the seat builds it always holds a cube: the one it chose, or a hint's, or the first. */
function useHolding(game: Props): Holding & { next(): void } {
  const [chosen, hold] = useState<Kind | null>(null);
  const [verb, hinted] = game.hint?.split(" ") ?? [];
  useEffect(() => {
    if (verb === "build") hold(hinted as Kind);
  }, [game.hint]);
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

/** When the control that had the focus is gone or spent, a keyboard player gets the next step's. */
function useFocusOnOffers(game: Props) {
  const root = useRef<HTMLDivElement>(null);
  const byKeyboard = useRef(false);
  useLayoutEffect(() => {
    const board = root.current;
    const idle = document.activeElement?.matches("body, .pyramid-card:not([data-offered])");
    if (!board || !byKeyboard.current || !idle) return;
    board.querySelector<HTMLElement>('[data-offered]:not([tabindex="-1"])')?.focus();
  }, [game.offers]);
  const use = (keyboard: boolean) => () => {
    byKeyboard.current = keyboard;
  };
  return { ref: root, onKeyDown: use(true), onPointerDown: use(false) };
}

export function Board(game: Props) {
  const { view, components } = game;
  const holding = useHolding(game);
  const [turns, setTurns] = useState(0);
  const turn = () => setTurns((count) => count + 1);
  const action = (text: string) => offered(game, text) && (() => game.act(text));
  useFreshEntries(game.log, sound);
  useKeys({
    d: action("draw"),
    s: action("stop"),
    r: action("reset"),
    n: holding.held !== null && holding.next,
    t: turn,
    o: () => {
      showOdds.value = !showOdds.value;
    },
  });
  const card = components.cards[view.card ?? ""];
  const inTurn = card !== undefined || view.phase === "building";
  return (
    <div class="pyramid" data-turn={inTurn || undefined} {...useFocusOnOffers(game)}>
      <div class="pyramid-stage velvet" data-shape={components.shape}>
        <Track {...game} />
        <Pyramid game={game} held={holding.held} turns={turns} />
        <Supply {...game} />
        <TurnTally {...game} />
        <Button
          class="pyramid-turn"
          kind="quiet"
          icon="turn"
          label={t("pyramid.ui.turn")}
          onClick={turn}
        />
      </div>
      <div class="pyramid-tray">
        <OpenCards {...game} />
        <div class="pyramid-play">
          {card && <Drawing game={game} card={card} />}
          {inTurn && <Controls game={game} holding={holding} />}
        </div>
        <ScoreTable {...game} />
      </div>
    </div>
  );
}
