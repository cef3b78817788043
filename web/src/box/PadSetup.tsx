import type { OptionInfo } from "../api/schema";
import type { Json } from "../games/contract";
import { t } from "../i18n";
import { HouseRules } from "../newgame/HouseRules";
import { OptionField } from "../newgame/OptionField";
import { Button, Dialog } from "../ui";
import { Field, Stepper } from "../ui/Field";
import type { Change, Tally } from "./contract";
import { EditionChoice } from "./Frame";
import { changeEdition, type Kit, type Sheet, seatPlayers } from "./pads";

interface Props {
  kit: Kit;
  tally: Tally;
  change: Change<Sheet>;
  names: string[];
  options: OptionInfo[];
  edition: Json | null;
  onClose(): void;
}

/** Who plays, by which options, on which edition. */
export function PadSetup(props: Props) {
  const { kit, tally, change, names, edition, onClose } = props;
  const { about, pad } = kit;
  const lastNeeded = names.findLastIndex((_, seat) => pad.needs?.(tally, seat));
  const isHeld = lastNeeded >= pad.players && lastNeeded === names.length - 1;
  return (
    <Dialog title={t("box.pad.setup")} onClose={onClose}>
      <Stepper
        label={t("box.pad.players")}
        help={t(isHeld ? "box.pad.players.needed" : "box.pad.players.help", {
          name: names.at(-1) ?? "",
        })}
        value={names.length}
        low={Math.max(pad.players, lastNeeded + 1)}
        high={about.info.max_players}
        onChange={(count) => change((draft) => seatPlayers(kit, draft, count))}
      />
      {tally.players.map(({ name }, i) => (
        <Field key={i} label={t("paper.player", { number: i + 1 })}>
          {(ties) => (
            <input
              {...ties}
              class="input"
              maxLength={40}
              placeholder={t("paper.name")}
              value={name}
              onInput={({ currentTarget: { value } }) =>
                change(
                  (draft) => Object.assign(draft.tally.players[i] ?? {}, { name: value }),
                  `name${i}`,
                )
              }
            />
          )}
        </Field>
      ))}
      {props.options
        .filter((option) => option.ruling === null)
        .map((option) => (
          <OptionField
            key={option.name}
            {...{ option, names }}
            game={about.game}
            values={tally.options}
            onChange={(value) =>
              change((draft) => Object.assign(draft.tally.options, { [option.name]: value }))
            }
          />
        ))}
      <HouseRules
        {...{ game: about.game, options: props.options, values: tally.options, names }}
        onChange={(name, value) =>
          change((draft) => Object.assign(draft.tally.options, { [name]: value }))
        }
      />
      <EditionChoice
        game={about.game}
        value={edition}
        onChange={(next, editionId) =>
          change((draft) => {
            changeEdition(kit, draft, next);
            draft.editionId = editionId;
          })
        }
      />
      <p class="box-help">{t("box.pad.edition.help")}</p>
      <div class="row box-end">
        <Button kind="primary" onClick={onClose}>
          {t("box.done")}
        </Button>
      </div>
    </Dialog>
  );
}
