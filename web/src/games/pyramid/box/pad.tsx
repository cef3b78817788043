import { definePad, type PadProps, type Tally } from "../../../box/contract";
import { Line, Panel, Picks } from "../../../box/controls";
import { remembered } from "../../../box/kept";
import { t } from "../../../i18n";
import { Button, Icon } from "../../../ui";
import { Choice, Stepper, Switch } from "../../../ui/Field";
import type { SeatColour } from "../../contract";
import { COLOURS } from "../model";
import { Cubes, kindName } from "./Cubes";
import { type Edition, LARGEST_HAND } from "./edition";

interface Turn {
  /** The next player's unless given. */
  player?: SeatColour;
  cubes: Partial<Record<SeatColour, number>>;
  pyramids: number[];
  bonus: number;
  resets: number;
}

interface Sheet extends Tally<{ colour: SeatColour }> {
  turns: Turn[];
  finished: boolean;
}

interface Row {
  seat: number;
  points: number[];
  sums: string[];
  totals: number[];
  special: number[];
}

type Props = PadProps<Edition, Sheet, { turns: Row[] }>;

const blankTurn = (): Turn => ({ cubes: {}, pyramids: [], bonus: 0, resets: 0 });
const pyramidName = (count: number) => t("pyramid.box.pyramid", { count });

/** Whose turn it was, by the order of play. */
function seatOf(tally: Sheet, number: number): number {
  const { turns, players } = tally;
  const named = players.findIndex(({ colour }) => colour === turns[number]?.player);
  if (named >= 0 || number === 0) return Math.max(0, named);
  return (seatOf(tally, number - 1) + 1) % players.length;
}

/** The turn after the last is empty, and joins the tally with its first entry. */
function TurnForm(props: Props & { number: number; open(number: number): void }) {
  const { edition, tally, change, names, number, open } = props;
  const turn = tally.turns[number] ?? blankTurn();
  const seat = seatOf(tally, number);
  const set = (values: Partial<Turn>) =>
    change((draft) =>
      draft.turns.splice(number, 1, { ...(draft.turns[number] ?? turn), ...values }),
    );
  return (
    <Panel
      title={t("pyramid.box.turn", { number: number + 1, name: names[seat] ?? "" })}
      help={t("pyramid.box.cubes.help")}
    >
      <Cubes
        kinds={COLOURS}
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
      <div class="row box-end">
        {number < tally.turns.length && (
          <Button
            icon="trash"
            label={t("pyramid.box.delete")}
            onClick={() => change((draft) => draft.turns.splice(number, 1))}
          />
        )}
        <Button
          kind="primary"
          icon="next"
          onClick={() => {
            set({});
            open(Math.max(number + 1, tally.turns.length));
          }}
        >
          {t("pyramid.box.next")}
        </Button>
      </div>
    </Panel>
  );
}

function History({ score, names, open }: Props & { open(number: number): void }) {
  return (
    <Panel title={t("pyramid.box.turns")} help={t("pyramid.box.turns.help")}>
      <table class="pyramid-turns">
        <thead>
          <tr>
            <td />
            {names.map((name, seat) => (
              <th key={seat} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {score?.turns.map((row, number) => (
            <tr key={number}>
              <th scope="row">
                <Button
                  size="small"
                  label={t("pyramid.box.correct", { number: number + 1 })}
                  onClick={() => open(number)}
                >
                  {number + 1}
                </Button>
              </th>
              {row.totals.map((total, seat) => (
                <td key={seat} data-builder={seat === row.seat || undefined}>
                  <small>
                    {row.points[seat] ? `+ ${row.sums[seat]}` : ""}
                    {row.special.includes(seat) && " *"}
                  </small>
                  {total}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}

function Pad(props: Props) {
  const { tally, change, names, seat } = props;
  const opened = remembered("pad.pyramid.turn", 0);
  const colour = tally.players[seat]?.colour ?? "red";

  function open(number: number) {
    opened.value = number;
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

  if (opened.value > tally.turns.length) opened.value = tally.turns.length;
  return (
    <>
      <TurnForm {...props} number={opened.value} open={open} />
      {tally.turns.length > 0 && <History {...props} open={open} />}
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
      <div class="box-bottom">{props.notes}</div>
    </>
  );
}

export default definePad<Edition, Sheet, { turns: Row[] }>({
  blank: () => ({ turns: [], finished: false }),
  newPlayer: (_, { players }) => ({
    colour: COLOURS.find((free) => players.every(({ colour }) => colour !== free)) ?? "red",
  }),
  players: 2,
  options: ["special", "catch_up"],
  colour: ({ players }, seat) => players[seat]?.colour ?? "red",
  Pad,
});
