/** The board in words, for screen readers and for explanations. */

import { t } from "../../i18n";
import type { Kind, Place, Props } from "./model";

export function kindName(kind: Kind): string {
  return t(`pyramid.colour.${kind}`);
}

export function describePlace({ view }: Props, site: Place): string {
  const under = site.under.map((place) => kindName(view.board[place] as Kind));
  const key = under.length > 0 ? "pyramid.ui.place" : "pyramid.ui.place.base";
  return t(key, { place: site.name, colours: under });
}
