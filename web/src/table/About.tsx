import type { Site } from "../api/schema";
import type { TableState } from "../api/tableState";
import { t } from "../i18n";
import { describeOptions, findGame } from "../newgame/options";
import { stored } from "../stored";
import { Icon } from "../ui";
import { seedMatches } from "./dice";
import { SeriesSheet } from "./Result";
import type { At } from "./session";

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

/** The table's options, its series so far, and how to check its dice. */
export function About({ at, known }: { at: At; known: Site }) {
  const { table, live } = at.state;
  const info = findGame(known, table.game);
  const options = { ...table.options };
  if (info.race && table.race_seconds !== null) delete options[info.race.cap];
  const facts = [
    `${t("ui.edition")}: ${table.edition || t("ui.edition.standard")}`,
    ...describeOptions(info, options),
  ];
  return (
    <div class="stack about">
      <ul>
        {facts.map((fact) => (
          <li key={fact}>{fact}</li>
        ))}
      </ul>
      <SeriesSheet at={at} />
      <h3>{t("ui.dice")}</h3>
      {table.chosen_seed && (
        <p class="notice">{t(table.daily ? "ui.daily.help" : "ui.seed.warning")}</p>
      )}
      <p class="soft">{t("ui.dice.help")}</p>
      <dl>
        <dt>{t("ui.dice.hash")}</dt>
        <dd>
          <code>{promisedHash(at.state)}</code>
        </dd>
        <dt>{t("ui.dice.seed")}</dt>
        <dd>{live.result ? <code>{live.result.seed}</code> : t("ui.dice.later")}</dd>
      </dl>
      <DiceVerdict state={at.state} />
    </div>
  );
}
