import { useState } from "preact/hooks";
import { post } from "../../../api/http";
import { Canvas, Ground, squareName } from "../../../box/Canvas";
import type { Path, SectionProps } from "../../../box/contract";
import { NumberBox, Panel, Picks, SEEDS, useResize } from "../../../box/controls";
import { freeName } from "../../../box/editions";
import { Marked, useMistakes } from "../../../box/mistakes";
import { t } from "../../../i18n";
import { Button, type Cell, Piece } from "../../../ui";
import { Stepper } from "../../../ui/Field";
import { useTask } from "../../../ui/useTask";
import { columnName } from "../../squares";
import { ElementArt } from "../art";
import { type Codes, circlesOf, codesOf, type DigSheet, type Edition } from "./edition";
import {
  ARROWS,
  BOULDER,
  blankSheet,
  isMargin,
  OPENING,
  paint,
  ROCK,
  readTiles,
  resize,
  SPACE,
  type Tile,
  writeTiles,
} from "./map";
import { LONGEST_NAME, MOST_SHEETS, Sheets } from "./Sheets";

const WORDS = { [ROCK]: "rock", [SPACE]: "space", [BOULDER]: "boulder", [OPENING]: "opening" };
const BONUS_PLACES = [
  [],
  [[0, 0]],
  [
    [-21, -21],
    [21, 21],
  ],
  [
    [0, -22],
    [-23, 22],
    [23, 22],
  ],
];

function TileArt(props: { tile: Tile; codes: Codes; inMargin?: boolean }) {
  const { tile, codes, inMargin } = props;
  const { code, arrow, bonus } = tile;
  const element = codes[code];
  const turn = Object.keys(ARROWS).indexOf(arrow) * 90;
  return (
    <>
      <Ground fill={inMargin ? "#3d3170" : code === SPACE ? "#191233" : "#6d6285"} />
      {code === BOULDER && <circle r="46" fill="#f1ecf8" />}
      {element && <ElementArt element={element} size={76} />}
      {bonus
        .flatMap((letters) => codes[letters] ?? [])
        .map((found, i) => {
          const [x, y] = BONUS_PLACES[bonus.length]?.[i] ?? [];
          return (
            <ElementArt key={i} element={found} {...{ x, y }} size={bonus.length > 1 ? 52 : 70} />
          );
        })}
      {arrow && (
        <path
          d="M-46-50h92v12h-28L0-16l-18-22h-28z"
          fill="#7dffc4"
          stroke="#10002a"
          stroke-width="3"
          transform={`rotate(${turn})`}
        />
      )}
    </>
  );
}

/** The name of the square at the end of a row or a column, for the place of its bonus. */
export function marginOf([, , key, number]: Path): string | undefined {
  if (typeof number !== "number" || (key !== "rows" && key !== "columns")) return undefined;
  return t("galactic.box.line", { line: key === "rows" ? number + 1 : columnName(number) });
}

function Painter({ edition, terms, change, page }: SectionProps<Edition>) {
  const codes = codesOf(terms);
  const nameOf = (code: string) =>
    t(codes[code] ? `galactic.element.${codes[code]}` : `galactic.box.${WORDS[code]}`);
  const [brush, setBrush] = useState(ROCK);
  const fit = useResize<Tile>();
  const places = ["map", "rows", "columns"].map((key) => `dig_sheets.${page}.${key}`);
  const mistakes = useMistakes(places);
  const sheet = edition.dig_sheets[page];
  if (!sheet) return null;
  const tiles = readTiles(sheet);
  const [rows, columns] = [sheet.rows.length, sheet.columns.length];
  const used = tiles.flat().flatMap(({ code, bonus }) => [code, ...bonus]);

  const edit = (run: (tiles: Tile[][]) => Tile[][], stroke?: string) =>
    change(
      ({ dig_sheets: { [page]: own } }) =>
        own && Object.assign(own, writeTiles(run(readTiles(own)))),
      stroke,
    );
  const dab = (cell: Cell, stroke?: string) =>
    edit((own) => {
      paint(own, cell, brush, stroke !== undefined);
      return own;
    }, stroke);

  function describe({ row, column }: Cell): [string, string] {
    const { code = SPACE, arrow = "", bonus = [] } = tiles[row]?.[column] ?? {};
    if (!isMargin(tiles, { row, column })) {
      return [
        squareName(column, row),
        [code, ...bonus, ...(arrow ? [OPENING] : [])].map(nameOf).join(", "),
      ];
    }
    const line = row === rows ? columnName(column) : row + 1;
    return [t("galactic.box.line", { line }), bonus.map(nameOf).join(", ")];
  }

  const choices = [ROCK, SPACE, BOULDER, OPENING, ...Object.keys(codes)].map((code) => {
    const element = codes[code];
    const tile = {
      code: code === OPENING ? ROCK : code,
      arrow: code === OPENING ? "^" : "",
      bonus: [],
    };
    const supply =
      element &&
      `${used.filter((one) => one === code).length}/${circlesOf(edition, element).length}`;
    const art = (
      <span class="galactic-brush">
        <Piece size={28}>
          <TileArt codes={codes} tile={tile} />
        </Piece>
        {supply && <small>{supply}</small>}
      </span>
    );
    return { value: code, label: nameOf(code), hint: supply, art };
  });

  return (
    <Panel
      title={t("galactic.paper.dig_sheet", { name: sheet.name })}
      help={t("galactic.box.map.help")}
    >
      <Picks captioned label={t("box.brush")} choices={choices} chosen={brush} onPick={setBrush} />
      <Marked at={places}>
        <Canvas
          margin
          wrong={mistakes.map(({ path, cause }) => marginOf(path) ?? String(cause.values?.square))}
          label={sheet.name}
          columns={columns + 1}
          rows={rows + 1}
          largest={42}
          draw={(cell) => {
            const tile = tiles[cell.row]?.[cell.column];
            const isCorner = cell.row === rows && cell.column === columns;
            return (
              tile &&
              !isCorner && <TileArt codes={codes} tile={tile} inMargin={isMargin(tiles, cell)} />
            );
          }}
          describe={describe}
          onPick={(cell) => dab(cell)}
          brush={() => (cell) => dab(cell, "map")}
        />
      </Marked>
      <Stepper
        label={t("box.columns")}
        value={columns}
        low={1}
        high={16}
        onChange={(n) => edit((own) => resize(own, n, rows, fit, sheet.name))}
      />
      <Stepper
        label={t("box.rows")}
        value={rows}
        low={1}
        high={16}
        onChange={(n) => edit((own) => resize(own, columns, n, fit, sheet.name))}
      />
    </Panel>
  );
}

export function DigSheets(props: SectionProps<Edition>) {
  const { edition, change, page, turnTo } = props;
  const sheets = edition.dig_sheets;
  const [seed, setSeed] = useState(() => Math.floor(Math.random() * 10_000));
  const task = useTask();
  const isFull = sheets.length >= MOST_SHEETS;

  function add(sheet: DigSheet) {
    change(({ dig_sheets: all }) =>
      all.push({ ...sheet, name: freeName(all, sheet.name, LONGEST_NAME) }),
    );
    turnTo(sheets.length);
  }

  async function generate() {
    // A sheet that is half painted must not stand in the way.
    const tracks = { ...edition, dig_sheets: [blankSheet("-")] };
    const made = await post<Edition>("/api/box/galactic/generate", { edition: tracks, seed });
    made.dig_sheets.forEach(add);
    setSeed(seed + 1);
  }

  const more = (
    <>
      <Button
        size="small"
        icon="plus"
        disabled={isFull}
        onClick={() => add(blankSheet(t("galactic.box.blank")))}
      >
        {t("galactic.box.blank")}
      </Button>
      <span class="row">
        <Button
          size="small"
          icon="dice"
          disabled={isFull || task.busy}
          onClick={() => task.run(generate)}
        >
          {t("galactic.box.generate")}
        </Button>
        <NumberBox {...SEEDS} label={t("box.seed")} value={seed} onChange={setSeed} />
      </span>
      {task.problem}
    </>
  );
  return (
    <Sheets
      at="dig_sheets"
      {...{ sheets, page, turnTo, more }}
      edit={(run, stroke) => change((draft) => run(draft.dig_sheets), stroke)}
    >
      <Painter {...props} />
    </Sheets>
  );
}
