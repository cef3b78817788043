import { useEffect, useState } from "preact/hooks";
import { definePad, type PadProps, type Tally } from "../../../box/contract";
import { Length, Panel, Picks } from "../../../box/controls";
import { remembered } from "../../../box/kept";
import { Said, useMistakes } from "../../../box/mistakes";
import { capitalise, t } from "../../../i18n";
import { announce, Button, play, RaceTimer, useSecondsLeft, useSize } from "../../../ui";
import { Stepper } from "../../../ui/Field";
import { GemIcon } from "../art";
import { gemName, gemNames } from "../words";
import { type Edition, MOST_DECORATIONS, SIZES } from "./edition";
import { type Decoration, PaperEgg } from "./PaperEgg";

interface Egg {
  decorations: Decoration[];
  unused: string[];
}

/** In place of a decoration's number: the gems beside the egg. */
const BESIDE = -1;
const SECONDS = 20;

function Pad({ edition, tally, change, notes, names, seat }: PadProps<Edition, Tally<Egg>>) {
  const [chosen, choose] = useState(0);
  const { decorations, unused } = tally.players[seat] ?? { decorations: [], unused: [] };
  const decoration = decorations[chosen];
  const mistakes = useMistakes(`players.${seat}`);

  const edit = (run: (gems: string[], own?: Decoration) => void) =>
    change((draft) => {
      const egg = draft.players[seat];
      if (egg) run(egg.decorations[chosen]?.gems ?? egg.unused, egg.decorations[chosen]);
    });

  return (
    <Panel title={t("hens.box.egg", { name: names[seat] ?? "" })} help={t("hens.box.egg.help")}>
      <div class="hens-pad">
        <PaperEgg
          {...{ decorations, chosen }}
          wrong={mistakes.map(({ path }) => path[3])}
          onPick={choose}
        />
        <button
          type="button"
          class="box-pick hens-beside"
          aria-label={`${t("hens.paper.unused")}: ${gemNames(unused)}`}
          aria-pressed={!decoration}
          onClick={() => choose(BESIDE)}
        >
          <small>{t("hens.paper.unused")}</small>
          {unused.map((gem, i) => (
            <GemIcon key={i} gem={gem} size={22} />
          ))}
        </button>
      </div>
      <Picks
        captioned
        class="hens-keys"
        label={t("hens.box.gems")}
        chosen={undefined}
        choices={Object.keys(edition.gems).map((gem) => ({
          value: gem,
          label: capitalise(gemName(gem)),
          art: <GemIcon gem={gem} size={32} />,
        }))}
        onPick={(gem) =>
          edit((gems, own) => gems.length < (own?.size ?? Infinity) && gems.push(gem))
        }
      />
      <Button
        icon="minus"
        disabled={(decoration?.gems ?? unused).length === 0}
        onClick={() => edit((gems) => gems.pop())}
      >
        {t("hens.box.take_out")}
      </Button>
      <Said mistakes={mistakes} />
      {decoration && (
        <Stepper
          {...SIZES}
          label={t("hens.box.size")}
          help={t("hens.box.size.help")}
          value={decoration.size}
          onChange={(size) => edit((_, own) => Object.assign(own ?? {}, { size }))}
        />
      )}
      <div class="field">
        <strong>{t("hens.ui.decorations")}</strong>
        <Length
          label={t("hens.ui.decorations")}
          length={decorations.length}
          fewest={decorations.findLastIndex(({ gems }) => gems.length > 0) + 1 || 1}
          most={MOST_DECORATIONS}
          onAdd={() => {
            change((draft) => draft.players[seat]?.decorations.push({ size: SIZES.low, gems: [] }));
            choose(decorations.length);
          }}
          onRemove={() => change((draft) => draft.players[seat]?.decorations.pop())}
        />
      </div>
      {notes}
    </Panel>
  );
}

function Timer() {
  const seconds = remembered("timer.hens", SECONDS);
  const [endsAt, setEndsAt] = useState<number | null>(null);
  const [stage, { width }] = useSize<HTMLDivElement>();
  const isUp = useSecondsLeft(endsAt) === 0;
  const isRunning = endsAt !== null && !isUp;
  useEffect(() => {
    if (!isUp) return;
    play("win");
    navigator.vibrate?.(400);
    announce(t("hens.box.time_up"));
  }, [isUp]);

  function press() {
    if (!isRunning) play("go");
    setEndsAt(isRunning ? null : performance.now() + seconds.value * 1000);
  }

  return (
    <div ref={stage} class="card box-stage">
      <RaceTimer
        key={endsAt}
        clock={{ seconds: seconds.value, endsAt, nextRollAt: null }}
        size={Math.min(width * 0.7, innerHeight * 0.42)}
      />
      <h2>{t(isUp ? "hens.box.time_up" : isRunning ? "hens.box.rolling" : "hens.box.ready")}</h2>
      <Button kind="primary" size="large" icon={isRunning ? "close" : "play"} onClick={press}>
        {t(isRunning ? "hens.box.stop" : "hens.box.start")}
      </Button>
      <Stepper
        label={t("hens.box.seconds")}
        value={seconds.value}
        low={1}
        high={300}
        disabled={isRunning}
        onChange={(value) => {
          seconds.value = value;
          setEndsAt(null);
        }}
      />
    </div>
  );
}

export default definePad<Edition, Tally<Egg>>({
  blank: () => ({}),
  newPlayer: ({ egg }) => ({ decorations: egg.map((size) => ({ size, gems: [] })), unused: [] }),
  players: 1,
  options: ["pink_penalty", "incomplete"],
  Pad,
  tool: { label: "hens.box.timer", Tool: Timer },
});
