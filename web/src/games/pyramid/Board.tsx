import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { announce, Button, type Cue, play, useFreshEntries, useKeys } from "../../ui";
import type { LogEntry } from "../contract";
import { may, offered } from "../offers";
import { Controls, showOdds } from "./Controls";
import type { Holding } from "./Hand";
import { KINDS, type Kind, kindName, type Props } from "./model";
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
    <div class="pyramid" data-turn={inTurn || undefined}>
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
      <div class="pyramid-tray velvet">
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
