import { expect, test } from "vitest";
import type { OptionInfo } from "../api/schema";
import { settled } from "./options";

function option(name: string, fields: Partial<OptionInfo>): OptionInfo {
  const plain = { kind: "flag", default: false, choices: [], players: null, needs: null };
  return { name, ...plain, ...fields } as OptionInfo;
}

test("an option goes back to its default when what it needs is gone", () => {
  const options = [option("teams", { players: 4 }), option("partners", { needs: "teams" })];
  const chosen = { teams: true, partners: true };
  expect(settled(options, chosen, 4)).toEqual(chosen);
  expect(settled(options, chosen, 3)).toEqual({ teams: false, partners: false });
});

test("choices for seats follow the number of players and the edition", () => {
  const options = [
    option("helped", { kind: "seats", default: [] }),
    option("sheet", { kind: "per_seat", default: "a", choices: ["a", "b"] }),
  ];
  const chosen = { helped: [0, 3], sheet: ["b", "gone"] };
  expect(settled(options, chosen, 3)).toEqual({ helped: [0], sheet: ["b", "a", "a"] });
});
