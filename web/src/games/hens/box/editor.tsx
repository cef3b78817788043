import { useState } from "preact/hooks";
import { defineEditor, type SectionProps } from "../../../box/contract";
import { Length, Line, NumberBox, NumberList, Panel, Picks, toggled } from "../../../box/controls";
import { capitalise, t } from "../../../i18n";
import { Stepper } from "../../../ui/Field";
import { EMBLEMS, Emblem, GemIcon } from "../art";
import { cardName, gemName } from "../words";
import { type Edition, type GemRow, MOST_DECORATIONS, SIZES } from "./edition";
import { PaperEgg } from "./PaperEgg";

const COLUMNS = [..."abcdefghij"];
const POINTS = 999;

function Egg({ edition: { egg }, change }: SectionProps<Edition>) {
  const [wanted, choose] = useState(0);
  const chosen = Math.min(wanted, egg.length - 1);
  return (
    <Panel title={t("hens.ui.decorations")} help={t("hens.box.decorations.help")}>
      <PaperEgg
        decorations={egg.map((size) => ({ size, gems: [] }))}
        chosen={chosen}
        onPick={choose}
      />
      <Stepper
        {...SIZES}
        label={t("hens.box.size")}
        value={egg[chosen] ?? SIZES.low}
        onChange={(size) => change((draft) => draft.egg.splice(chosen, 1, size))}
      />
      <div class="field">
        <strong>{t("hens.ui.decorations")}</strong>
        <Length
          label={t("hens.ui.decorations")}
          length={egg.length}
          most={MOST_DECORATIONS}
          onAdd={() => {
            change((draft) => draft.egg.push(SIZES.low));
            choose(egg.length);
          }}
          onRemove={() => change((draft) => draft.egg.splice(chosen, 1))}
        />
      </div>
    </Panel>
  );
}

function Garden({ edition, change }: SectionProps<Edition>) {
  const { garden, farmer } = edition;
  // A ramp beyond a garden that has shrunk is shown as a mistake, and not dropped.
  const columns = COLUMNS.filter(
    (letter, i) => i < garden.columns || garden.ramps.includes(letter),
  );
  const setGarden = (values: Partial<Edition["garden"]>) =>
    change((draft) => Object.assign(draft.garden, values));
  const setFarmer = (values: Partial<Edition["farmer"]>) =>
    change((draft) => Object.assign(draft.farmer, values));
  return (
    <>
      <Panel title={t("hens.paper.garden")}>
        <Stepper
          label={t("box.rows")}
          value={garden.rows}
          low={3}
          high={10}
          onChange={(rows) => setGarden({ rows })}
        />
        <Stepper
          label={t("box.columns")}
          value={garden.columns}
          low={3}
          high={10}
          onChange={(count) => setGarden({ columns: count })}
        />
        <Stepper
          label={t("hens.box.capacity")}
          value={garden.capacity}
          low={1}
          high={6}
          onChange={(capacity) => setGarden({ capacity })}
        />
        <Line label={t("hens.box.ramps")} at="garden.ramps">
          <Picks
            label={t("box.columns")}
            choices={columns.map((value) => ({ value, label: value }))}
            chosen={garden.ramps}
            onPick={(ramp) => setGarden({ ramps: toggled(garden.ramps, ramp, columns) })}
          />
        </Line>
      </Panel>
      <Panel title={t("hens.paper.farmer")}>
        <Stepper
          label={t("hens.box.rounds")}
          value={edition.rounds}
          low={1}
          high={12}
          onChange={(rounds) => change((draft) => Object.assign(draft, { rounds }))}
        />
        <NumberList
          label={t("hens.box.track")}
          at="farmer.track"
          values={farmer.track}
          low={1}
          high={8}
          most={24}
          onChange={(track) => setFarmer({ track })}
        />
        <NumberList
          label={t("hens.box.first_space")}
          values={farmer.start}
          first={2}
          low={1}
          high={24}
          onChange={(start) => setFarmer({ start })}
        />
      </Panel>
    </>
  );
}

function Scores({ edition, change }: SectionProps<Edition>) {
  return (
    <Panel title={t("hens.box.table")} help={t("hens.box.table.help")} at="gems">
      {Object.entries(edition.gems).map(([gem, { count, points, penalty, unused }]) => {
        const name = capitalise(gemName(gem));
        const set = (values: Partial<GemRow>) =>
          change((draft) => Object.assign(draft.gems[gem] ?? {}, values));
        const box = (
          words: string,
          value: number,
          low: number,
          high: number,
          onChange: (value: number) => void,
        ) => (
          <span key={words} class="box-numbered">
            <small aria-hidden="true">{words}</small>
            <NumberBox label={`${name}: ${words}`} {...{ value, low, high, onChange }} />
          </span>
        );
        return (
          <Line key={gem} label={name} art={<GemIcon gem={gem} />}>
            {box(t("hens.box.in_bag"), count, 0, 100, (next) => set({ count: next }))}
            {points?.map((worth, i) =>
              box(`× ${SIZES.low + i}`, worth, 0, POINTS, (next) =>
                set({ points: points.with(i, next) }),
              ),
            )}
            {penalty !== undefined &&
              box(t("hens.box.in_egg"), penalty, -POINTS, 0, (next) => set({ penalty: next }))}
            {box(t("hens.paper.unused"), unused, -POINTS, POINTS, (next) => set({ unused: next }))}
          </Line>
        );
      })}
    </Panel>
  );
}

function Powers({ edition, change }: SectionProps<Edition>) {
  const cards = Object.keys(EMBLEMS);
  return (
    <Panel title={t("hens.box.hens")}>
      <Stepper
        label={t("hens.box.dice")}
        value={edition.dice}
        low={1}
        high={16}
        onChange={(dice) => change((draft) => Object.assign(draft, { dice }))}
      />
      <Line label={t("hens.paper.powers")}>
        <Picks
          label={t("hens.box.deck")}
          choices={cards.map((card) => ({
            value: card,
            label: cardName(card),
            art: <Emblem card={card} />,
          }))}
          chosen={edition.powers}
          onPick={(card) =>
            change((draft) => Object.assign(draft, { powers: toggled(draft.powers, card, cards) }))
          }
        />
      </Line>
    </Panel>
  );
}

export default defineEditor<Edition>([
  { label: "hens.box.tab.egg", part: "player_boards", holds: ["egg"], Form: Egg },
  {
    label: "hens.paper.garden",
    part: "garden",
    holds: ["garden", "farmer", "rounds"],
    Form: Garden,
  },
  { label: "hens.box.table", part: "player_boards", holds: ["gems"], Form: Scores },
  { label: "hens.box.hens", part: "powers", holds: ["dice", "powers"], Form: Powers },
]);
