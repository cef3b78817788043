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

/** Whether the option may leave its default at this table. */
export function applies(option: OptionInfo, chosen: Json, players: number): boolean {
  return (
    (option.players ?? players) === players && (!option.needs || Boolean(chosen[option.needs]))
  );
}

/** The option's value, fitted to seats and an edition that may have changed since it was chosen. */
export function currentValue(option: OptionInfo, chosen: Json, players: number): unknown {
  const value = applies(option, chosen, players) ? chosen[option.name] : undefined;
  const known = (word: unknown) =>
    option.choices.includes(word as string) ? word : option.default;
  if (value === undefined) return option.default;
  if (option.kind === "seats") return (value as number[]).filter((seat) => seat < players);
  if (option.kind === "flag" || option.kind === "number") return value;
  if (!Array.isArray(value)) return known(value);
  return Array.from({ length: players }, (_, seat) => known(value[seat]));
}

/** What to send: the options that were touched, with their fitted values. */
export function settled(options: OptionInfo[], chosen: Json, players: number): Json {
  const touched = options.filter((option) => option.name in chosen);
  return Object.fromEntries(touched.map((o) => [o.name, currentValue(o, chosen, players)]));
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
