/** The options that read a ruling another way, under one fold. */

import type { OptionInfo } from "../api/schema";
import type { Json } from "../games/contract";
import { t } from "../i18n";
import { rememberHouseRule } from "./household";
import { OptionField } from "./OptionField";
import { applies } from "./options";

interface Props {
  game: string;
  /** Those that are no house rules are passed over. */
  options: OptionInfo[];
  /** Settled. */
  values: Json;
  names: string[];
  class?: string;
  onChange(name: string, value: unknown): void;
}

export function HouseRules({ game, options, values, names, onChange, ...rest }: Props) {
  const rules = options.filter((one) => one.ruling !== null && applies(one, values, names.length));
  const count = rules.filter((one) => values[one.name] !== one.default).length;
  if (rules.length === 0) return null;
  return (
    <details class={rest.class}>
      <summary>{t(count ? "ui.house.changed" : "ui.house", { count })}</summary>
      <p class="soft">
        {t("ui.house.help")} <a href={`/rules/${game}`}>{t("ui.house.rulings")}</a>
      </p>
      {rules.map((option) => (
        <OptionField
          key={option.name}
          {...{ game, option, values, names }}
          onChange={(value) => {
            rememberHouseRule(game, option.name, value);
            onChange(option.name, value);
          }}
        />
      ))}
    </details>
  );
}
