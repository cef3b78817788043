import { definePad, type PadProps } from "../../../box/contract";
import { Line, Panel, Picks } from "../../../box/controls";
import { t } from "../../../i18n";
import { Button, Icon } from "../../../ui";
import { Choice, Stepper, Switch } from "../../../ui/Field";
import type { SeatColour } from "../../contract";
import { COLOURS, KINDS } from "../model";
import { Cubes, kindName } from "./Cubes";
import { type Edition, LARGEST_HAND } from "./edition";
import { History } from "./History";
import { freeColour, type Row, type Sheet, seatOf, settle, type Turn, turnAt } from "./turns";

type Props = PadProps<Edition, Sheet, { turns: Row[] }>;

const pyramidName = (count: number) => t("pyramid.box.pyramid", { count });

/** The turn after the last is empty, and joins the tally with its first entry. */
function TurnForm({ edition, tally, change, notes, names, open: number, turnTo }: Props) {
  const turn = tally.turns[number] ?? turnAt(tally, number);
  const isEntered = number < tally.turns.length;
  const seat = seatOf(tally, turn);
  const hasClear = Boolean(tally.options.unnamed_clear || turn.cubes.clear);
  const set = (values: Partial<Turn>) =>
    change((draft) =>
      draft.turns.splice(number, 1, { ...(draft.turns[number] ?? turn), ...values }),
    );
  return (
    <Panel
      title={t("pyramid.box.turn", { number: number + 1, name: names[seat] ?? "" })}
      help={hasClear ? undefined : t("pyramid.box.cubes.help")}
      at={`turns.${number}`}
    >
      <Cubes
        kinds={hasClear ? KINDS : COLOURS}
        counts={turn.cubes}
        most={LARGEST_HAND}
        onChange={(colour, count) => set({ cubes: { ...turn.cubes, [colour]: count } })}
      />
      <Line label={t("pyramid.box.pyramids")}>
        <Picks
          class="pyramid-builds"
          label={t("pyramid.box.add_pyramid")}
          choices={[1, 2, 3, 4].map((count) => ({ value: count, label: pyramidName(count) }))}
          chosen={undefined}
          onPick={(count) => set({ pyramids: [...turn.pyramids, count] })}
        />
        {turn.pyramids.map((count, i) => (
          <button
            key={i}
            type="button"
            class="tag tag-accent pyramid-built"
            aria-label={t("box.remove", { what: pyramidName(count) })}
            onClick={() => set({ pyramids: turn.pyramids.toSpliced(i, 1) })}
          >
            {pyramidName(count)} <Icon name="close" />
          </button>
        ))}
      </Line>
      <Stepper
        label={t("pyramid.box.bonus")}
        value={turn.bonus}
        low={0}
        high={99}
        onChange={(bonus) => set({ bonus })}
      />
      <Stepper
        label={t("pyramid.box.resets")}
        value={turn.resets}
        low={0}
        high={edition.resets.each}
        onChange={(resets) => set({ resets })}
      />
      <Choice
        label={t("pyramid.box.player")}
        value={seat}
        choices={names.map((name, i) => [i, name] as const)}
        onChange={(i) => set({ player: tally.players[i]?.colour })}
      />
      <Button
        kind="primary"
        data-means={`turn ${number}`}
        icon="next"
        disabled={!isEntered}
        onClick={() => turnTo(tally.turns.length)}
      >
        {t("pyramid.box.next")}
      </Button>
      <div class="row box-end" data-means={`turn ${number} of ${tally.turns.length}`}>
        {isEntered ? (
          <>
            <Button
              icon="trash"
              label={t("pyramid.box.delete")}
              onClick={() => {
                change((draft) => draft.turns.splice(number, 1));
                turnTo(tally.turns.length - 1);
              }}
            />
            <Button
              size="small"
              icon="plus"
              onClick={() => {
                change((draft) => draft.turns.splice(number, 0, turnAt(draft, number)));
                turnTo(number);
              }}
            >
              {t("pyramid.box.insert")}
            </Button>
          </>
        ) : (
          <Button size="small" onClick={() => set({})}>
            {t("pyramid.box.nothing")}
          </Button>
        )}
      </div>
      {notes}
    </Panel>
  );
}

function Pad(props: Props) {
  const { tally, change, names, seat } = props;
  const open = Math.min(props.open, tally.turns.length);
  const colour = tally.players[seat]?.colour ?? "red";

  function turnTo(number: number) {
    props.turnTo(number);
    scrollTo(0, 0);
  }

  /** Whoever had the colour gets this player's in exchange. */
  function recolour(wanted: SeatColour) {
    const swap = (old: SeatColour) => (old === colour ? wanted : old === wanted ? colour : old);
    change((draft) => {
      for (const player of draft.players) player.colour = swap(player.colour);
      for (const turn of draft.turns) turn.player &&= swap(turn.player);
    });
  }

  return (
    <>
      <TurnForm {...props} {...{ open, turnTo }} />
      {tally.turns.length > 0 && <History {...props} {...{ open, turnTo }} />}
      <div class="card box-panel">
        <Switch
          label={t("pyramid.box.finished")}
          help={t("pyramid.box.finished.help")}
          value={tally.finished}
          onChange={(finished) => change((draft) => Object.assign(draft, { finished }))}
        />
        <Choice
          label={t("pyramid.box.colour", { name: names[seat] ?? "" })}
          value={colour}
          choices={COLOURS.map((other) => [other, kindName(other)] as const)}
          onChange={recolour}
        />
      </div>
    </>
  );
}

export default definePad<Edition, Sheet, { turns: Row[] }>({
  blank: () => ({ turns: [], finished: false }),
  newPlayer: (_, { players }) => ({ colour: freeColour(players) }),
  players: 2,
  options: ["special", "catch_up", "reshuffle", "unnamed_clear", "best_pyramid", "keep_special"],
  colour: ({ players }, seat) => players[seat]?.colour ?? "red",
  settle,
  needs: (tally, seat) => tally.turns.some((turn) => seatOf(tally, turn) === seat),
  blame(tally, [list, number]) {
    const turn = list === "turns" ? tally.turns[Number(number)] : undefined;
    const where = t("pyramid.box.where", { number: Number(number) + 1 });
    return turn && { seat: seatOf(tally, turn), where };
  },
  Pad,
});
