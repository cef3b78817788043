import { t } from "../../i18n";
import { Button, type IconName, stopIf, useKeys } from "../../ui";
import { pointsOn } from "./geometry";
import type { Props } from "./model";
import type { Controls } from "./useControls";

interface Action {
  /** Its `data-action`, and the end of its label's key. */
  name: string;
  key: string;
  /** The actions that it takes. */
  texts: string[];
  icon: IconName;
  primary?: boolean;
  /** Whether it ends the turn for good. */
  confirm?: boolean;
  values?: Record<string, string | number>;
}

/** The standard squares that are still free, for as many pawns as are left. */
function standardPlaces({ components, view }: Props, { choices }: Controls): string[] {
  const left = components.pawns - (view.pawns[view.turn]?.length ?? 0);
  const standard = components.seats[view.turn]?.standard ?? [];
  const free = standard.filter((square) => choices.places.includes(square));
  return free.slice(0, left).map((square) => `place ${square}`);
}

/** What is on offer that no square stands for. */
function actionsOf(table: Props, controls: Controls): Action[] {
  const { choices, selected } = controls;
  if (choices.places.length > 0) {
    const texts = standardPlaces(table, controls);
    return [{ name: "standard", key: "s", texts, icon: "check", primary: true, confirm: true }];
  }
  if (choices.has("declare")) {
    return [
      { name: "play_on", key: "s", texts: ["pass"], icon: "play", confirm: true },
      { name: "declare", key: "e", texts: ["declare"], icon: "crown" },
    ];
  }
  const actions: Action[] = [];
  const reroll = ["reroll 1", "reroll 2"].find(choices.has);
  if (reroll) {
    actions.push({ name: "reroll", key: "r", texts: [reroll], icon: "dice", primary: true });
  }
  if (selected && choices.locks.includes(selected)) {
    const values = { square: selected, count: pointsOn(table.components, selected) };
    actions.push({ name: "lock", key: "k", texts: [`lock ${selected}`], icon: "lock", values });
  }
  if (choices.has("pass")) {
    const primary = choices.moves.length === 0;
    actions.push({ name: "pass", key: "s", texts: ["pass"], icon: "next", primary });
  }
  return actions;
}

/** With no button to press, a few words on what to tap. */
function advice({ view }: Props, { choices, selected }: Controls): string | null {
  if (view.phase === "bumping") return "send";
  if (selected) return "land";
  if (choices.locks.length > 0) return choices.moves.length > 0 ? "pick_or_lock" : "lock";
  return choices.moves.length > 0 ? "pick" : null;
}

export function Actions({ table, controls }: { table: Props; controls: Controls }) {
  const actions = controls.active ? actionsOf(table, controls) : [];
  const run = ({ texts, confirm }: Action) => table.act(texts, { confirm });
  useKeys(Object.fromEntries(actions.map((action) => [action.key, () => run(action)])));
  const words = controls.active && actions.length === 0 && advice(table, controls);
  const hint = table.hint?.text.startsWith("reroll") ? actions[0]?.texts[0] : table.hint?.text;
  return (
    <div class="gemlok-actions">
      {actions.map((action) => (
        <Button
          key={action.name}
          kind={action.primary ? "primary" : "plain"}
          icon={action.icon}
          class={action.texts.join() === hint ? "hinted" : ""}
          data-action={action.name}
          {...stopIf(true, action.primary)}
          onClick={() => run(action)}
        >
          {t(`gemlok.button.${action.name}`, action.values)}
        </Button>
      ))}
      {words && <p>{t(`gemlok.advice.${words}`)}</p>}
    </div>
  );
}
