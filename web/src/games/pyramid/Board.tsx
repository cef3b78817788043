import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button, type Cue, play, useFreshEntries, useKeys } from "../../ui";
import type { LogEntry } from "../contract";
import { offered } from "../offers";
import { Controls, showOdds } from "./Controls";
import type { Props } from "./model";
import { Scene } from "./Scene";
import { ScoreTable, Track, TurnTally } from "./Scores";
import { Supply } from "./Supply";
import { Drawing, OpenCards } from "./Tray";
import { useControls } from "./useControls";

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

export function Board(game: Props) {
  const { view, components } = game;
  const holding = useControls(game);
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
    <div class="pyramid" data-turn={inTurn || undefined} data-means={game.seat}>
      <div class="pyramid-stage velvet" data-shape={components.shape}>
        <Track {...game} />
        <Scene game={game} held={holding.held} turns={turns} />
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
