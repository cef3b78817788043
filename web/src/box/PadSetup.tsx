import type { OptionInfo } from "../api/schema";
import type { Json } from "../games/contract";
import { t } from "../i18n";
import { OptionField } from "../newgame/OptionField";
import { Button, Dialog } from "../ui";
import { Field, Stepper } from "../ui/Field";
import type { About } from "./api";
import type { Change, PadModule, Tally } from "./contract";
import { EditionChoice } from "./Frame";

interface Props {
  about: About;
  pad: PadModule;
  tally: Tally;
  change: Change<Tally>;
  names: string[];
  options: OptionInfo[];
  edition: Json | null;
  onEdition(edition: Json | null): void;
  onClose(): void;
}

/** Who plays, by which options, on which edition. */
export function PadSetup(props: Props) {
  const { about, pad, tally, change, names, edition, onClose } = props;

  function seat(count: number) {
    change((draft) => {
      draft.players.splice(count);
      while (draft.players.length < count) {
        draft.players.push({ ...pad.newPlayer(edition ?? about.standard, draft), name: "" });
      }
    });
  }

  return (
    <Dialog title={t("box.pad.setup")} onClose={onClose}>
      <Stepper
        label={t("box.pad.players")}
        value={names.length}
        low={pad.players}
        high={about.info.max_players}
        onChange={seat}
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
                  (draft) => Object.assign(draft.players[i] ?? {}, { name: value }),
                  `name${i}`,
                )
              }
            />
          )}
        </Field>
      ))}
      {props.options.map((option) => (
        <OptionField
          key={option.name}
          {...{ option, names }}
          game={about.game}
          values={tally.options}
          onChange={(value) =>
            change((draft) => Object.assign(draft.options, { [option.name]: value }))
          }
        />
      ))}
      <EditionChoice game={about.game} value={edition} onChange={props.onEdition} />
      <p class="box-help">{t("box.pad.edition.help")}</p>
      <div class="row box-end">
        <Button kind="primary" onClick={onClose}>
          {t("box.done")}
        </Button>
      </div>
    </Dialog>
  );
}
