import { useState } from "preact/hooks";
import { Canvas, Ground, SQUARE, squareName } from "../../../box/Canvas";
import { defineEditor, type SectionProps } from "../../../box/contract";
import { Length, Panel, Picks, upTo, useResize } from "../../../box/controls";
import { Marked, Said, useMistakes } from "../../../box/mistakes";
import { capitalise, t } from "../../../i18n";
import { Button, type Cell, Die, Piece } from "../../../ui";
import { Stepper, Switch } from "../../../ui/Field";
import { DIE_COLOURS, DieFace, GEMS } from "../art";
import type { Offset } from "../model";
import { type Edition, pathOf, readBoard, stepBetween, writeBoard } from "./edition";
import { describe, Worth, wordsFor } from "./Worth";
import "./box.css";

const MAX_STEPS = 5;

function Board({ edition, change }: SectionProps<Edition>) {
  const [brush, setBrush] = useState(GEMS.length);
  const [isEven, setEven] = useState(false);
  const resized = useResize<number>();
  const board = readBoard(edition.board);
  const [rows, columns] = [board.length, board[0]?.length ?? 0];
  const gemAt = ({ column, row }: Cell) => board[row]?.[column] ?? 0;

  function paint({ column, row }: Cell, stroke?: string) {
    change((draft) => {
      const squares = readBoard(draft.board);
      for (const _ of upTo(isEven && rows === columns ? 4 : 1)) {
        squares[row]?.splice(column, 1, brush);
        [column, row] = [rows - 1 - row, column];
      }
      draft.board = writeBoard(squares);
    }, stroke);
  }

  const resize = (across: number, down: number) =>
    change((draft) => {
      draft.board = writeBoard(resized("board", board, across, down, 0));
    });
  const clear = () =>
    change((draft) => {
      draft.board = writeBoard(board.map((row) => row.map(() => 0)));
    });

  return (
    <Panel title={t("gemlok.paper.board")} help={t("gemlok.box.board.help")}>
      <Picks
        captioned
        class="gemlok-keys"
        label={t("box.brush")}
        chosen={brush}
        onPick={setBrush}
        choices={upTo(GEMS.length + 1).map((gem) => ({
          value: gem,
          ...wordsFor(edition, gem),
          art: (
            <Piece size={34}>
              <Worth {...{ edition, gem }} />
            </Piece>
          ),
        }))}
      />
      <Marked at="board">
        <Canvas
          {...{ rows, columns }}
          upwards
          label={t("gemlok.paper.board")}
          largest={40}
          draw={(cell) => (
            <>
              <Ground fill={(cell.row + cell.column) % 2 ? "#43337a" : "#372968"} />
              {gemAt(cell) > 0 && <Worth edition={edition} gem={gemAt(cell)} />}
            </>
          )}
          describe={(cell) => [
            squareName(cell.column, rows - 1 - cell.row),
            describe(edition, gemAt(cell)),
          ]}
          onPick={(cell) => paint(cell)}
          brush={() => (cell) => paint(cell, "board")}
        />
      </Marked>
      <Switch
        label={t("gemlok.box.even")}
        value={isEven}
        disabled={rows !== columns}
        onChange={setEven}
      />
      <Stepper
        label={t("box.columns")}
        value={columns}
        low={4}
        high={26}
        onChange={(n) => resize(n, rows)}
      />
      <Stepper
        label={t("box.rows")}
        value={rows}
        low={4}
        high={26}
        onChange={(n) => resize(columns, n)}
      />
      <Button icon="trash" disabled={!board.flat().some(Boolean)} onClick={clear}>
        {t("gemlok.box.clear")}
      </Button>
    </Panel>
  );
}

/** A tap beside the arrow's tip lengthens it, and a tap on it cuts it back to there. */
function PathCanvas({ pattern, onChange }: { pattern: string; onChange(pattern: string): void }) {
  const squares: Offset[] = [[0, 0], ...pathOf(pattern)];
  const steps = pattern.match(/\S+/g) ?? [];
  const side = 2 * MAX_STEPS + 1;
  const offsetOf = ({ column, row }: Cell): Offset => [column - MAX_STEPS, MAX_STEPS - row];
  const numberOf = (cell: Cell) => squares.findIndex((at) => String(at) === String(offsetOf(cell)));
  const stepTo = (cell: Cell) =>
    steps.length < MAX_STEPS ? stepBetween(squares.at(-1) ?? [0, 0], offsetOf(cell)) : undefined;
  const points = squares.map(([x, y]) => [(side / 2 + x) * SQUARE, (side / 2 - y) * SQUARE]);
  const words = (cell: Cell) =>
    numberOf(cell) >= 0
      ? t(numberOf(cell) ? "gemlok.box.step" : "gemlok.box.start", { number: numberOf(cell) })
      : (stepTo(cell) ?? t("gemlok.box.blank"));
  return (
    <Canvas
      label={t("gemlok.box.arrow")}
      columns={side}
      rows={side}
      largest={32}
      upwards
      draw={(cell) => <Ground fill={numberOf(cell) < 0 && stepTo(cell) ? "#6650b4" : "#372968"} />}
      describe={(cell) => [squareName(cell.column, side - 1 - cell.row), words(cell)]}
      onPick={(cell) => {
        if (numberOf(cell) >= 0) onChange(steps.slice(0, numberOf(cell)).join(" "));
        else if (stepTo(cell)) onChange([...steps, stepTo(cell)].join(" "));
      }}
    >
      <polyline points={points.join(" ")} fill="none" stroke="#ffd98a" stroke-width="16" />
      {points.map(([x, y], i) => (
        <g key={i} transform={`translate(${x} ${y})`}>
          <circle r={i ? 38 : 26} fill={i ? "#ffd98a" : "#fffaf0"} />
          {i > 0 && (
            <text class="gemlok-step" y="19">
              {i}
            </text>
          )}
        </g>
      ))}
    </Canvas>
  );
}

function Dice({ edition, change }: SectionProps<Edition>) {
  const [open, setOpen] = useState({ die: 0, face: 0 });
  const tooLong = useMistakes("dice").filter(({ path }) => path.length === 1);
  return edition.dice.map(({ gemloks, patterns }, die) => {
    const title = t("gemlok.paper.die", { number: die + 1 });
    const face = open.die === die ? Math.min(open.face, patterns.length - 1) : -1;
    const edit = (run: (patterns: string[]) => unknown) =>
      change((draft) => run(draft.dice[die]?.patterns ?? []));
    const choices = patterns.map((pattern, value) => ({
      value,
      label: t("gemlok.box.face", { number: value + 1, steps: pattern }),
      at: `dice.${die}.patterns.${value}`,
      art: (
        <Piece size={46}>
          <Die colour={DIE_COLOURS[die]}>{pattern && <DieFace path={pathOf(pattern)} />}</Die>
        </Piece>
      ),
    }));
    return (
      <Panel key={die} title={title} help={t("gemlok.box.arrow.help")} at={`dice.${die}`}>
        <div class="row">
          <Picks
            compact
            label={title}
            choices={choices}
            chosen={face}
            onPick={(next) => setOpen({ die, face: next })}
          />
          <Length
            label={title}
            length={patterns.length}
            most={19}
            onAdd={() => {
              edit((list) => list.push("N"));
              setOpen({ die, face: patterns.length });
            }}
            onRemove={() => edit((list) => list.splice(face, 1))}
          />
        </div>
        {face >= 0 && (
          <PathCanvas
            pattern={patterns[face] ?? ""}
            onChange={(next) => edit((list) => list.splice(face, 1, next))}
          />
        )}
        <Stepper
          label={t("gemlok.box.gemloks")}
          value={gemloks}
          low={1}
          high={6}
          onChange={(count) =>
            change((draft) => Object.assign(draft.dice[die] ?? {}, { gemloks: count }))
          }
        />
        <Said mistakes={tooLong.filter(({ cause }) => cause.values?.die === die + 1)} />
      </Panel>
    );
  });
}

const COUNTS = [
  ["pawns", 1, 14],
  ["rounds", 0, 100],
  ["bump", 1, 6],
] as const;

function Numbers({ edition, change }: SectionProps<Edition>) {
  return (
    <>
      <Panel title={t("box.numbers")}>
        {COUNTS.map(([name, low, high]) => (
          <Marked key={name} at={name}>
            <Stepper
              {...{ low, high }}
              label={t(`gemlok.box.count.${name}`)}
              value={edition[name]}
              onChange={(value) => change((draft) => Object.assign(draft, { [name]: value }))}
            />
          </Marked>
        ))}
      </Panel>
      <Panel title={t("core.points")}>
        {GEMS.map(({ name }) => (
          <Stepper
            key={name}
            label={capitalise(t(`gemlok.gem.${name}`))}
            value={edition.points[name] ?? 0}
            low={0}
            high={99}
            onChange={(value) => change((draft) => Object.assign(draft.points, { [name]: value }))}
          />
        ))}
      </Panel>
    </>
  );
}

export default defineEditor<Edition>([
  { label: "gemlok.paper.board", part: "board", holds: ["board"], Form: Board },
  {
    label: "gemlok.paper.dice",
    part: "dice",
    holds: ["dice"],
    where: ([, die, , face]) =>
      face === undefined
        ? undefined
        : t("gemlok.box.where", { die: Number(die) + 1, face: Number(face) + 1 }),
    Form: Dice,
  },
  {
    label: "box.numbers",
    part: "rules",
    holds: ["pawns", "rounds", "bump", "points"],
    Form: Numbers,
  },
]);
