import { roll } from "../../../box/dice";
import { kept, remembered } from "../../../box/kept";
import { t } from "../../../i18n";
import { announce, Button } from "../../../ui";
import { Select } from "../../../ui/Field";
import { Patterns } from "./Drawing";
import { DICE, type DieName, type Edition, FACES } from "./edition";
import { DieIcon, faceName, RollSheet } from "./RollSheet";

type Roll = Record<DieName, number>;

/** The round's dice and their patterns, large enough for a room, over the whole roll sheet. */
export function Room({ edition }: { edition: Edition }) {
  const rolls = kept<Roll[]>("dice.galactic", []);
  const name = remembered("dice.galactic.sheet", "");
  const sheet =
    edition.roll_sheets.find((one) => one.name === name.value) ?? edition.roll_sheets[0];
  const [round, last] = [rolls.value.length, rolls.value.at(-1)];
  const isOver = round >= edition.rounds;
  if (!sheet) return null;

  function rollBoth() {
    const [blue = 0, white = 0] = roll(DICE.map(() => FACES.length));
    rolls.change((all) => all.push({ blue: blue + 1, white: white + 1 }));
    announce(`${faceName("blue", blue + 1)}, ${faceName("white", white + 1)}`);
  }

  return (
    <>
      <div class="velvet box-stage">
        <h2>
          {t(last ? "galactic.box.round" : "galactic.box.first_roll", {
            round,
            rounds: edition.rounds,
          })}
        </h2>
        {last && (
          <div class="galactic-rolled">
            {DICE.map((die) => (
              <div key={die} data-die={die}>
                <DieIcon die={die} face={last[die]} roll={round} size="min(22vw, 17vh)" />
                <Patterns drawing={sheet[die][last[die]] ?? ""} unit={44} />
              </div>
            ))}
          </div>
        )}
        <div class="row">
          <Button
            icon="undo"
            label={t("box.undo")}
            disabled={!rolls.canUndo}
            onClick={rolls.undo}
          />
          <Button
            kind="primary"
            size="large"
            icon="dice"
            disabled={isOver}
            data-means={`round ${round}`}
            onClick={rollBoth}
          >
            {t("box.roll")}
          </Button>
          <Button disabled={!last} onClick={() => rolls.replace([])}>
            {t("galactic.box.new_game")}
          </Button>
        </div>
      </div>
      <RollSheet sheet={sheet} marked={last ?? {}} />
      <div class="row">
        <Select
          aria-label={t("galactic.option.roll_sheet")}
          value={sheet.name}
          choices={edition.roll_sheets.map(
            (one) => [one.name, t("galactic.paper.roll_sheet", { name: one.name })] as const,
          )}
          onChange={(value) => {
            name.value = value;
          }}
        />
      </div>
    </>
  );
}
