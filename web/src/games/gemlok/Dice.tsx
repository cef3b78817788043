import { say, t } from "../../i18n";
import { Die, explain, Piece } from "../../ui";
import { DIE_COLOURS, DieFace, Pawn } from "./art";
import { GEMLOK, inHand, type Props } from "./model";
import type { Controls } from "./useControls";

function OneDie({ table, controls, die }: { table: Props; controls: Controls; die: number }) {
  const { components, view, log } = table;
  const number = view.dice[die] ?? null;
  const face = number === null ? undefined : components.dice[die]?.[number];
  const name = face ? say(face.name) : "";
  const waiting = inHand(view, die);
  const state = !face ? "unrolled" : waiting ? "shows" : "spent";
  const movable = new Set(controls.choices.moves.map((move) => move.die)).size === 2;

  function press(event: MouseEvent) {
    if (movable) controls.toggleDie(die);
    else if (face) {
      const text = t(`gemlok.board.${number === GEMLOK ? "about_gemlok" : "about_arrow"}`);
      explain(event.currentTarget as Element, { title: name, text });
    }
  }

  return (
    <button
      type="button"
      class="gemlok-die"
      data-die={die + 1}
      data-spent={waiting ? undefined : ""}
      aria-label={t(`gemlok.board.die_${state}`, { die: die + 1, face: name })}
      aria-pressed={movable ? controls.die === die : undefined}
      onClick={press}
    >
      <Piece size="var(--die)">
        <Die
          colour={DIE_COLOURS[die]}
          roll={log.findLast((entry) => entry.text.startsWith(`die${die + 1}`))?.index}
        >
          {face && <DieFace path={face.path} />}
        </Die>
      </Piece>
      <span>{name}</span>
    </button>
  );
}

export function Dice({ table, controls }: { table: Props; controls: Controls }) {
  return (
    <div class="gemlok-dice">
      {[0, 1].map((die) => (
        <OneDie key={die} table={table} controls={controls} die={die} />
      ))}
    </div>
  );
}

/** In the dice's place until play begins: the pawns that are yet to be set up. */
export function Reserve({ table: { components, view, seats, actors } }: { table: Props }) {
  const seat = actors[0] ?? view.turn;
  const left = components.pawns - (view.pawns[seat]?.length ?? 0);
  const label = t("gemlok.board.reserve", { seat, count: left });
  return (
    <div class="gemlok-reserve" role="img" aria-label={label}>
      {Array.from({ length: components.pawns }, (_, i) => (
        <Piece key={i} size="var(--pawn)" class={i < left ? "" : "gemlok-gone"}>
          <Pawn colour={seats[seat]?.colour ?? "blue"} size={88} />
        </Piece>
      ))}
    </div>
  );
}
