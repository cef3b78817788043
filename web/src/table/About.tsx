import type { Site } from "../api/schema";
import { t } from "../i18n";
import { describeOptions, findGame } from "../newgame/options";
import { DiceVerdict, promisedHash } from "./DiceVerdict";
import { HelpHad } from "./HelpHad";
import { SeriesSheet } from "./SeriesSheet";
import type { At } from "./session";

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
      <HelpHad at={at} />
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
