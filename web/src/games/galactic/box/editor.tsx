import { useState } from "preact/hooks";
import { defineEditor, type SectionProps } from "../../../box/contract";
import { Length, Line, NumberList, Panel, Picks, toggled, useResize } from "../../../box/controls";
import { Marked } from "../../../box/mistakes";
import { t } from "../../../i18n";
import { Stepper, Switch } from "../../../ui/Field";
import { ElementIcon, type ElementName } from "../art";
import type { Square } from "../model";
import { DigSheets, marginOf } from "./DigSheets";
import { PatternCanvas, Patterns } from "./Drawing";
import {
  codesOf,
  DICE,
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

function RollSheets({ edition, change, turnTo, page }: SectionProps<Edition>) {
  const [[die, face], open] = useState<[DieName, number]>(["blue", 1]);
  const sheets = edition.roll_sheets;
  const sheet = sheets[page];
  if (!sheet) return null;
  const options = readDrawing(sheet[die][face] ?? "");
  const draw = (next: Square[][]) =>
    change((draft) =>
      Object.assign(draft.roll_sheets[page]?.[die] ?? {}, { [face]: writeDrawing(next) }),
    );
  return (
    <Sheets
      at="roll_sheets"
      {...{ sheets, page, turnTo }}
      edit={(run, stroke) => change((draft) => run(draft.roll_sheets), stroke)}
    >
      <Panel title={faceName(die, face)} help={t("galactic.box.pattern.help")}>
        <Marked at={DICE.map((own) => `roll_sheets.${page}.${own}`)}>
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
        </Marked>
        <Switch
          label={t("galactic.box.or")}
          value={options.length > 1}
          onChange={(on) => draw(on ? [...options, [[0, 0]]] : options.slice(0, 1))}
        />
        <RollSheet
          at={`roll_sheets.${page}`}
          sheet={sheet}
          marked={{ [die]: face }}
          onPick={(...picked) => open(picked)}
        />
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
  const elements = (table: Scored, key: string, list: ElementName[]) => (
    <Line label={t(`galactic.box.${key}`)} at={`${table}.${key}`}>
      <Picks
        captioned
        label={t("galactic.box.elements")}
        choices={all.map((value) => ({
          value,
          label: nameOf(value),
          art: <ElementIcon element={value} size={26} />,
        }))}
        chosen={list}
        onPick={(element) => set(table, key)(toggled(list, element, all))}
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
        <Marked at="gold.purchase_at">
          {count("purchase_at", edition.gold.purchase_at, set("gold", "purchase_at"))}
        </Marked>
        {count("at_least", edition.nebulite.at_least, set("nebulite", "at_least"))}
        {elements("gold", "purchase", edition.gold.purchase)}
        {elements("space_pearls", "multiply", edition.space_pearls.multiply)}
        {elements("nebulite", "gems", edition.nebulite.gems)}
      </Panel>
    </>
  );
}

function Bonuses({ edition, change }: SectionProps<Edition>) {
  const [[element, circle], open] = useState<[ElementName, number]>(["rhodium", 0]);
  const resize = useResize<string>();
  const lengthen = (fuel: (typeof FUELS)[number], by: number) =>
    change(({ [fuel]: own }) => {
      own.digs = resize(fuel, [own.digs], own.digs.length + by, 1, "").flat();
    });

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
            at: `${own}.digs.${i}`,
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
        <Line
          key={metal}
          at={`metals.${metal}`}
          label={nameOf(metal)}
          art={<ElementIcon element={metal} />}
        >
          {line(metal, [edition.metals[metal]], (draft, drawing) =>
            Object.assign(draft.metals, { [metal]: drawing }),
          )}
        </Line>
      ))}
      {FUELS.map((fuel) => (
        <Line key={fuel} at={fuel} label={nameOf(fuel)} art={<ElementIcon element={fuel} />}>
          {line(fuel, edition[fuel].digs, (draft, drawing) =>
            draft[fuel].digs.splice(circle, 1, drawing),
          )}
          <Length
            label={nameOf(fuel)}
            length={edition[fuel].digs.length}
            most={LONGEST_TRACK}
            onAdd={() => lengthen(fuel, 1)}
            onRemove={() => lengthen(fuel, -1)}
          />
        </Line>
      ))}
    </Panel>
  );
}

const joined = (...words: (string | undefined)[]) => words.filter(Boolean).join(", ");

export default defineEditor<Edition>([
  {
    label: "galactic.paper.dig_sheets",
    part: "dig_sheets",
    holds: ["dig_sheets"],
    sheets: { key: "dig_sheets", option: "sheets" },
    where: (path, { dig_sheets }) => joined(dig_sheets[Number(path[1])]?.name, marginOf(path)),
    Form: DigSheets,
  },
  {
    label: "galactic.paper.roll_sheets",
    part: "roll_sheets",
    holds: ["roll_sheets"],
    sheets: { key: "roll_sheets", option: "roll_sheet" },
    where: ([, sheet, die, face], { roll_sheets }) =>
      joined(roll_sheets[Number(sheet)]?.name, face ? faceName(die as DieName, Number(face)) : ""),
    Form: RollSheets,
  },
  {
    label: "galactic.box.tracks",
    part: "dig_sheets",
    holds: ["gold", "space_pearls", "nebulite"],
    Form: Tracks,
  },
  {
    label: "galactic.box.digs",
    part: "dig_sheets",
    holds: [...METALS.map((metal) => `metals.${metal}`), ...FUELS],
    where([table, key, circle]) {
      if (table === "metals") return nameOf(String(key));
      return typeof circle === "number" ? `${nameOf(String(table))} ${circle + 1}` : undefined;
    },
    Form: Bonuses,
  },
]);
