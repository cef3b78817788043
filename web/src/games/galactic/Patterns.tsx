/** Picking a pattern: the rolled ones, and the whole roll sheet for a Uranium. */

import { t } from "../../i18n";
import { Dialog, Die, Piece, play, stopIf } from "../../ui";
import { hintClass, offered } from "../offers";
import { ElementIcon } from "./art";
import type { Pattern, Props } from "./model";
import { ShapeIcon } from "./ShapeIcon";
import { patternName, shapeName } from "./words";

export function ColouredDie(props: {
  die: Pattern["die"];
  face: number;
  size: number;
  roll?: number;
}) {
  const look = props.die === "blue" ? { colour: "#2f6fe0", ink: "#ffffff" } : {};
  return (
    <Piece size={props.size}>
      <Die value={props.face} roll={props.roll} {...look} />
    </Piece>
  );
}

/** By the latest dice, which stay in the tray while a finished round waits to be confirmed. */
export function isRolled({ view }: Props, { die, face }: Pattern): boolean {
  return view.dice.length % 2 === 0 && view.dice.at(die === "blue" ? -2 : -1) === face;
}

/** The pattern that is picked, while none of it is dug. */
export function untouchedPattern({ components, view: { turn } }: Props): Pattern | undefined {
  const pattern = components.patterns[turn?.pattern ?? -1];
  return pattern?.pieces.length === turn?.left.length && !turn?.flying ? pattern : undefined;
}

/** Pick a pattern, in place of one that was picked and is not dug yet. */
async function choose(board: Props, pattern: Pattern): Promise<void> {
  const picked = untouchedPattern(board);
  if (picked === pattern) return;
  play("tap");
  if (picked && board.canUndo && !(await board.undo())) return;
  await board.act(`choose ${pattern.name}`);
}

interface CardProps {
  board: Props;
  pattern: Pattern;
  /** The die tumbles when this changes. */
  roll?: number;
  onPicked?(): void;
}

export function PatternCard({ board, pattern, roll, onPicked }: CardProps) {
  const text = `choose ${pattern.name}`;
  const picked = untouchedPattern(board);
  const open = !!offered(board, text) || (!!picked && board.canUndo);
  const costs = !isRolled(board, pattern) && board.view.dice.length > 0;
  const label = [patternName(pattern), ...pattern.pieces.map(shapeName)];
  const idle = board.offers.length === 0;
  return (
    <button
      type="button"
      class={`galactic-card galactic-card-${pattern.die} ${hintClass(board, text)}`}
      data-pattern={pattern.name}
      data-closed={(!idle && !open && picked !== pattern) || undefined}
      disabled={idle}
      {...stopIf(offered(board, text) && !onPicked)}
      aria-pressed={picked === pattern}
      aria-label={[...label, ...(costs ? [t("galactic.costs")] : [])].join("; ")}
      onClick={() => {
        onPicked?.();
        choose(board, pattern);
      }}
    >
      <span class="galactic-badge">
        <ColouredDie die={pattern.die} face={pattern.face} size={20} roll={roll} />
      </span>
      <ShapeIcon pieces={pattern.pieces} />
      {costs && !idle && (
        <span class="galactic-cost">
          <ElementIcon element="uranium" size={16} />
        </span>
      )}
    </button>
  );
}

export function RollSheet({ board, onClose }: { board: Props; onClose(): void }) {
  const { patterns, roll_sheet: name } = board.components;
  return (
    <Dialog title={t("galactic.roll_sheet", { name })} onClose={onClose}>
      <div class="stack">
        <p class="soft">{t("galactic.roll_sheet.help")}</p>
        <div class="galactic-roll-sheet velvet">
          {patterns.map((pattern) => (
            <PatternCard key={pattern.name} board={board} pattern={pattern} onPicked={onClose} />
          ))}
        </div>
      </div>
    </Dialog>
  );
}
