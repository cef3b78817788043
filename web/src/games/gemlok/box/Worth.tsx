import { capitalise, t } from "../../../i18n";
import { GEMS, Jewel } from "../art";
import type { Edition } from "./edition";

/** The name of a gem number in files; 0 is a blank square. */
export const nameOf = (gem: number) => GEMS[gem - 1]?.name ?? "blank";

export function describe(edition: Edition, gem: number): string {
  if (gem === 0) return t("gemlok.box.blank");
  return `${capitalise(t(`gemlok.gem.${nameOf(gem)}`))}, ${edition.points[nameOf(gem)]}`;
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
