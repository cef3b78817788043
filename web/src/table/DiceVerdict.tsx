import type { TableState } from "../api/tableState";
import { t } from "../i18n";
import { stored } from "../stored";
import { Icon } from "../ui";
import { seedMatches } from "./dice";

const TABLES_KEPT = 50;
const promises = stored<[table: string, hash: string][]>("dice", []);

/** The hash as this browser first saw it, so that a server could not swap it with the seed. */
export function promisedHash({ table }: TableState): string {
  const first = promises.peek().find(([id]) => id === table.id);
  if (!first)
    promises.value = [...promises.peek().slice(1 - TABLES_KEPT), [table.id, table.dice_hash]];
  return first?.[1] ?? table.dice_hash;
}

/** The check of the dice, once the seed is shown. */
export function DiceVerdict({ state }: { state: TableState }) {
  const seed = state.live.result?.seed;
  if (seed === undefined) return null;
  if (!seedMatches(seed, promisedHash(state))) return <p class="problem">{t("ui.dice.broken")}</p>;
  return (
    <p class="dice-checked">
      <Icon name="check" /> {t(state.table.chosen_seed ? "ui.dice.kept.chosen" : "ui.dice.kept")}
    </p>
  );
}
