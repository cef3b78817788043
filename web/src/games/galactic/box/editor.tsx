import { useState } from "preact/hooks";
import { defineEditor, type SectionProps } from "../../../box/contract";
import { Length, Line, NumberList, Panel, Picks, toggled } from "../../../box/controls";
import { t } from "../../../i18n";
import { Stepper, Switch } from "../../../ui/Field";
import { ElementIcon, type ElementName } from "../art";
import type { Square } from "../model";
import { DigSheets } from "./DigSheets";
import { PatternCanvas, Patterns } from "./Drawing";
import {
  codesOf,
  type DieName,
  type Edition,
  FUELS,
  METALS,
  readDrawing,
  type Scored,
  writeDrawing,
} from "./edition";
import { faceName, RollSheet } from "./RollSheet";
import { Sheets } from "./Sheets";

const LONGEST_TRACK = 15;

const nameOf = (element: string) => t(`galactic.element.${element}`);

function RollSheets({ edition, change, turnTo, page: wanted }: SectionProps<Edition>) {
  const [[die, face], open] = useState<[DieName, number]>(["blue", 1]);
  const sheets = edition.roll_sheets;
  const page = Math.min(wanted, sheets.length - 1);
  const sheet = sheets[page];
  if (!sheet) return null;
  const options = readDrawing(sheet[die][face] ?? "");
  const draw = (next: Square[][]) =>
    change((draft) =>
      Object.assign(draft.roll_sheets[page]?.[die] ?? {}, { [face]: writeDrawing(next) }),
    );
  return (
    <Sheets
      {...{ sheets, page, turnTo }}
      edit={(run, stroke) => change((draft) => run(draft.roll_sheets), stroke)}
    >
      <Panel title={faceName(die, face)} help={t("galactic.box.pattern.help")}>
        <div class="galactic-options">
          {options.map((squares, i) => (
            <PatternCanvas
              key={i}
              label={t("galactic.box.pattern", { number: i + 1 })}
              squares={squares}
              onChange={(next) => draw(options.with(i, next))}
            />
          ))}
        </div>
        <Switch
          label={t("galactic.box.or")}
          value={options.length > 1}
          onChange={(on) => draw(on ? [...options, [[0, 0]]] : options.slice(0, 1))}
        />
        <RollSheet sheet={sheet} marked={{ [die]: face }} onPick={(...picked) => open(picked)} />
      </Panel>
    </Sheets>
  );
}

function Tracks({ edition, terms, change }: SectionProps<Edition>) {
  const all = Object.values(codesOf(terms));
  const scored = ["metals", ...all].filter(
    (table): table is Scored => "points" in Object(edition[table as Scored]),
  );
  const set = (table: Scored | "uranium", key: string) => (value: unknown) =>
    change((draft) => Object.assign(draft[table], { [key]: value }));
  const elements = (key: string, list: ElementName[], onChange: (list: ElementName[]) => void) => (
    <Line label={t(`galactic.box.${key}`)}>
      <Picks
        compact
        label={t("galactic.box.elements")}
        choices={all.map((value) => ({
          value,
          label: nameOf(value),
          art: <ElementIcon element={value} size={26} />,
        }))}
        chosen={list}
        onPick={(element) => onChange(toggled(list, element, all))}
      />
    </Line>
  );
  const count = (
    key: string,
    value: number,
    onChange: (value: number) => void,
    low = 1,
    high = LONGEST_TRACK,
  ) => <Stepper label={t(`galactic.box.${key}`)} {...{ value, low, high, onChange }} />;
  return (
    <>
      <Panel title={t("core.points")} help={t("galactic.box.points.help")}>
        {scored.map((track) => (
          <NumberList
            key={track}
            label={t(`galactic.part.${track}`)}
            art={<ElementIcon element={track === "metals" ? "rhodium" : track} />}
            values={edition[track].points}
            low={0}
            high={999}
            most={LONGEST_TRACK}
            onChange={set(track, "points")}
          />
        ))}
      </Panel>
      <Panel title={t("box.numbers")}>
        {count(
          "rounds",
          edition.rounds,
          (rounds) => change((draft) => Object.assign(draft, { rounds })),
          1,
          30,
        )}
        {count("uranium", edition.uranium.circles, set("uranium", "circles"))}
        {count("uranium_worth", edition.uranium.unused, set("uranium", "unused"), 0, 999)}
        {count("purchase_at", edition.gold.purchase_at, set("gold", "purchase_at"))}
        {count("at_least", edition.nebulite.at_least, set("nebulite", "at_least"))}
        {elements("purchase", edition.gold.purchase, set("gold", "purchase"))}
        {elements("multiply", edition.space_pearls.multiply, set("space_pearls", "multiply"))}
        {elements("gems", edition.nebulite.gems, set("nebulite", "gems"))}
      </Panel>
    </>
  );
}

function Bonuses({ edition, change }: SectionProps<Edition>) {
  const [[element, circle], open] = useState<[ElementName, number]>(["rhodium", 0]);

  function line(
    own: ElementName,
    digs: string[],
    write: (draft: Edition, drawing: string) => void,
  ) {
    const title = (i: number) => `${nameOf(own)} ${digs.length > 1 ? i + 1 : ""}`.trim();
    const drawing = own === element ? digs[circle] : undefined;
    return (
      <>
        <Picks
          compact
          label={t("galactic.box.digs")}
          choices={digs.map((dig, i) => ({
            value: i,
            label: title(i),
            art: <Patterns drawing={dig} unit={9} />,
          }))}
          chosen={own === element ? circle : -1}
          onPick={(i) => open([own, i])}
        />
        {drawing !== undefined && (
          <div class="galactic-options">
            <PatternCanvas
              label={title(circle)}
              squares={readDrawing(drawing)[0] ?? []}
              onChange={(squares) => change((draft) => write(draft, writeDrawing([squares])))}
            />
          </div>
        )}
      </>
    );
  }

  return (
    <Panel title={t("galactic.box.digs")} help={t("galactic.box.digs.help")}>
      {METALS.map((metal) => (
        <Line key={metal} label={nameOf(metal)} art={<ElementIcon element={metal} />}>
          {line(metal, [edition.metals[metal]], (draft, drawing) =>
            Object.assign(draft.metals, { [metal]: drawing }),
          )}
        </Line>
      ))}
      {FUELS.map((fuel) => (
        <Line key={fuel} label={nameOf(fuel)} art={<ElementIcon element={fuel} />}>
          {line(fuel, edition[fuel].digs, (draft, drawing) =>
            draft[fuel].digs.splice(circle, 1, drawing),
          )}
          <Length
            label={nameOf(fuel)}
            length={edition[fuel].digs.length}
            most={LONGEST_TRACK}
            onAdd={() => change((draft) => draft[fuel].digs.push(""))}
            onRemove={() => change((draft) => draft[fuel].digs.pop())}
          />
        </Line>
      ))}
    </Panel>
  );
}

export default defineEditor<Edition>([
  { label: "galactic.paper.dig_sheets", part: "dig_sheets", Form: DigSheets },
  { label: "galactic.paper.roll_sheets", part: "roll_sheets", Form: RollSheets },
  { label: "galactic.box.tracks", part: "dig_sheets", Form: Tracks },
  { label: "galactic.box.digs", part: "dig_sheets", Form: Bonuses },
]);
