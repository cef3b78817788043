import { capitalise, say, t } from "../../i18n";
import { Icon, memo, Piece } from "../../ui";
import type { Text } from "../contract";
import { Jewel } from "./art";
import { Actions } from "./Controls";
import { Dice, Reserve } from "./Dice";
import { type Components, type Props, roundShown } from "./model";
import { Scene } from "./Scene";
import { useControls } from "./useControls";
import { gemName } from "./words";

/** Rounds beyond this many are too many to draw one by one. */
const MOST_PIPS = 16;

export function progress({ view }: Props): Text {
  if (view.round === 0) return "gemlok.progress.setup";
  const key = view.declarer === null || view.phase === "over" ? "round" : "last";
  return { key: `gemlok.progress.${key}`, values: { round: roundShown(view) } };
}

/** The rounds that must pass before the end can be declared. */
function Rounds({ table }: { table: Props }) {
  const { components, view } = table;
  const round = roundShown(view);
  const open = round > components.rounds;
  const pips = components.rounds <= MOST_PIPS ? components.rounds : 0;
  let note = t("gemlok.board.end_from", { round: components.rounds + 1 });
  if (components.declare_early) note = t("gemlok.board.end_at_close", { round: components.rounds });
  if (open) note = t("gemlok.board.end_open");
  if (view.declarer !== null) note = t("gemlok.board.end_declared", { seat: view.declarer });
  if (view.phase === "over") note = say("gemlok.board.end_over");
  return (
    <div class="gemlok-rounds" data-open={open ? "" : undefined}>
      <div aria-hidden="true">
        {Array.from({ length: pips }, (_, i) => (
          <i key={i} data-when={i + 1 < round ? "past" : i + 1 === round ? "now" : undefined} />
        ))}
        <Icon name="crown" />
      </div>
      <span>{note}</span>
    </div>
  );
}

const Legend = memo(({ components: { gems, points } }: { components: Components }) => {
  const kinds = [...new Set(gems)].filter((gem) => gem > 0).sort((a, b) => b - a);
  return (
    <ul class="gemlok-legend" aria-label={t("gemlok.board.legend")}>
      {kinds.map((gem) => (
        <li key={gem}>
          <Piece size="1.5em">
            <Jewel gem={gem} />
          </Piece>
          <span>{capitalise(gemName(gem))}</span>
          <b>{points[gem]}</b>
        </li>
      ))}
    </ul>
  );
});

export function Board(table: Props) {
  const controls = useControls(table);
  return (
    <div class="gemlok" data-phase={table.view.phase} data-means={table.seat}>
      <Scene table={table} controls={controls} />
      <div class="gemlok-tray velvet">
        <Rounds table={table} />
        {table.view.dice[0] === null ? (
          <Reserve table={table} />
        ) : (
          <Dice table={table} controls={controls} />
        )}
        <Actions table={table} controls={controls} />
        <Legend components={table.components} />
      </div>
    </div>
  );
}
