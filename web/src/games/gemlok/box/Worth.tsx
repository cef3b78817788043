import { capitalise, t } from "../../../i18n";
import { GEMS, Jewel } from "../art";
import type { Edition } from "./edition";

/** The name of a gem number in files; 0 is a blank square. */
export const nameOf = (gem: number) => GEMS[gem - 1]?.name ?? "blank";

/** A gem's name, and its points as a hint. */
export function wordsFor(edition: Edition, gem: number): { label: string; hint?: string } {
  if (gem === 0) return { label: t("gemlok.box.blank") };
  const name = nameOf(gem);
  return { label: capitalise(t(`gemlok.gem.${name}`)), hint: String(edition.points[name]) };
}

export function describe(edition: Edition, gem: number): string {
  return Object.values(wordsFor(edition, gem)).join(", ");
}

/** A gem with its points on it, from -50 to 50. */
export function Worth({ edition, gem }: { edition: Edition; gem: number }) {
  return (
    <>
      <Jewel gem={gem} size={86} />
      <text class="gemlok-gem-points" y="16">
        {edition.points[nameOf(gem)] ?? 0}
      </text>
    </>
  );
}
