/** The bonuses: beside each row, below each column and on each boulder. */

import { explain, memo } from "../../ui";
import { CELL } from "../squares";
import { ElementArt } from "./art";
import { centre, readSquare } from "./geometry";
import type { Goal, Sheet } from "./model";

/** How far a line's bonus lies from the map, which leaves room for an open edge. */
const CLEARANCE = 36;
const ICON = 60;

/** The room that the bonuses need to the right of the map and below it. */
export function margin(sheet: Sheet, kind: Goal["kind"]): number {
  const most = Math.max(
    1,
    ...sheet.goals.filter((g) => g.kind === kind).map((g) => g.bonus.length),
  );
  return CLEARANCE + most * ICON + 16;
}

function box(sheet: Sheet, { kind, name, bonus }: Goal) {
  const length = Math.max(1, bonus.length) * ICON + 12;
  if (kind === "row") {
    const y = (Number(name) - 0.5) * CELL - 36;
    return { x: sheet.columns * CELL + CLEARANCE, y, width: length, height: 72 };
  }
  if (kind === "column") {
    const x = centre(readSquare(`${name}1`)).x - 36;
    return { x, y: sheet.rows * CELL + CLEARANCE, width: 72, height: length };
  }
  const { x, y } = centre(readSquare(name));
  return { x: x - 50, y: y - 50, width: CELL, height: CELL };
}

/** Where a goal's bonus is drawn. */
export function goalCentre(sheet: Sheet, goal: Goal) {
  const { x, y, width, height } = box(sheet, goal);
  return { x: x + width / 2, y: y + height / 2 };
}

interface GoalProps {
  sheet: Sheet;
  goal: Goal;
  state: "open" | "due" | "done";
  /** What a tap on it says. */
  help: string;
}

export const GoalMark = memo(({ sheet, goal, state, help }: GoalProps) => {
  const { x, y } = goalCentre(sheet, goal);
  const count = goal.bonus.length;
  const onBoulder = goal.kind === "boulder";
  const step = onBoulder ? 68 / count : ICON;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the squares of the grid say the same
    <g
      class={`galactic-goal galactic-goal-${state}`}
      data-goal={`${goal.kind} ${goal.name}`}
      onClick={(event) => explain(event.currentTarget, { text: help })}
    >
      {onBoulder ? (
        <path
          class="galactic-boulder"
          transform={`translate(${x} ${y})`}
          d="M-30-46 14-51 43-35 52 4 40 41 2 51-37 43-52 8-48-24z"
        />
      ) : (
        <rect class="galactic-plate" {...box(sheet, goal)} rx="30" />
      )}
      <g class="galactic-prize">
        {goal.bonus.map((element, index) => {
          const offset = (index - (count - 1) / 2) * step;
          return (
            <ElementArt
              key={index}
              element={element}
              x={x + (goal.kind === "column" ? 0 : offset)}
              y={y + (goal.kind === "row" ? 0 : offset)}
              size={onBoulder ? 66 - 8 * count : ICON - 4}
            />
          );
        })}
      </g>
      {state === "done" && <path class="galactic-tick" d={`M${x - 20} ${y}l14 16 27-32`} />}
    </g>
  );
});
