import { expect, test } from "vitest";
import { loadRules } from "./pages";

const GAMES = ["gemlok", "pyramid", "galactic", "hens"];

/** The headings, points and table rows in order, and what the cells that hold only figures say. */
function skeleton(html = "") {
  return html.match(/<(h\d|li|tr)>|(?<=<td>)[−+]?\d[\d, ]*(?=<\/td>)/g)?.join(" ");
}

test.each(GAMES.flatMap((game) => (["ko", "ja"] as const).map((code) => [game, code] as const)))(
  "the rules of %s in %s follow the English page",
  async (game, code) => {
    const [english, translated] = [await loadRules(game, "en"), await loadRules(game, code)];
    expect(translated?.language).toBe(code);
    expect(translated?.reference).toContain("Rulings");
    const upToOptions = (html = "") => html.slice(0, html.lastIndexOf("<table"));
    expect(skeleton(upToOptions(translated?.play))).toBe(skeleton(upToOptions(english?.play)));
  },
);
