/** A game's options, as the form holds them and as people read them. */

import { Refusal } from "../api/http";
import type { GameInfo, OptionInfo, Site } from "../api/schema";
import type { Json } from "../games/contract";
import { has, t } from "../i18n";

export function findGame(known: Site, name: string): GameInfo {
  const info = known.games.find((game) => game.name === name);
  if (!info) throw new Refusal({ key: "ui.error.no_page" });
  return info;
}

/** Whether the option may leave its default, among `values` that are settled. */
export function applies(option: OptionInfo, values: Json, players: number): boolean {
  const [other = "", word] = option.needs?.split("=") ?? [];
  const needed = !other || (word ? values[other] === word : Boolean(values[other]));
  return needed && (option.players ?? players) === players;
}

/** The option's value, fitted to seats and an edition that may have changed since it was chosen. */
function fitted(option: OptionInfo, value: unknown, players: number): unknown {
  const known = (word: unknown) =>
    option.choices.includes(word as string) ? word : option.default;
  if (value === undefined) return option.default;
  if (option.kind === "seats") return (value as number[]).filter((seat) => seat < players);
  if (option.kind === "flag" || option.kind === "number") return value;
  if (!Array.isArray(value)) return known(value);
  return Array.from({ length: players }, (_, seat) => known(value[seat]));
}

/** Every option's value at this table. An option comes after the one that it needs. */
export function settled(options: OptionInfo[], chosen: Json, players: number): Json {
  const values: Json = {};
  for (const option of options) {
    const value = applies(option, values, players) ? chosen[option.name] : undefined;
    values[option.name] = fitted(option, value, players);
  }
  return values;
}

export function optionLabel(game: string, option: OptionInfo): string {
  const key = `${game}.option.${option.name}`;
  return has(key) ? t(key) : option.name;
}

export function choiceLabel(game: string, option: OptionInfo, word: string): string {
  const key = `${game}.option.${option.name}.${word}`;
  return has(key) ? t(key) : word;
}

/** A few words for each option that names a part of the edition or has left its default. */
export function describeOptions(info: GameInfo, values: Json): string[] {
  return info.options.flatMap((option) => {
    const value = values[option.name] ?? option.default;
    if (!option.from_edition && String(value) === String(option.default)) return [];
    const label = optionLabel(info.name, option);
    if (option.kind === "flag") return value ? label : t("ui.option.off", { label });
    const words = [value]
      .flat()
      .map((item) =>
        option.kind === "seats" ? Number(item) + 1 : choiceLabel(info.name, option, String(item)),
      );
    return `${label}: ${words.join(", ")}`;
  });
}
