import type { OptionInfo } from "../api/schema";
import type { Json } from "../games/contract";
import { has, t } from "../i18n";
import { Button } from "../ui";
import { Choice, Stepper, Switch } from "../ui/Field";
import { applies, choiceLabel, optionLabel } from "./options";

interface Props {
  game: string;
  option: OptionInfo;
  values: Json;
  /** What the form calls each seat. */
  names: string[];
  onChange(value: unknown): void;
}

export function OptionField({ game, option, values, names, onChange }: Props) {
  const value = values[option.name];
  const helpKey = `${game}.option.${option.name}.help`;
  const help = [has(helpKey) && t(helpKey)];
  if (option.players !== null && option.players !== names.length) {
    help.push(t("ui.option.players", { count: option.players }));
  }
  if (option.ruling !== null) help.push(t("ui.house.ruling", { number: option.ruling }));
  const common = {
    label: optionLabel(game, option),
    help: help.filter(Boolean).join(" "),
    disabled: !applies(option, values, names.length),
    onChange,
  };
  const choices = option.choices.map((word) => [word, choiceLabel(game, option, word)] as const);

  switch (option.kind) {
    case "flag":
      return <Switch {...common} value={value as boolean} />;
    case "number":
      return <Stepper {...common} value={value as number} low={option.low} high={option.high} />;
    case "choice":
      return <Choice {...common} value={value as string} choices={choices} />;
    case "seats":
      return <SeatsField {...common} names={names} value={value as number[]} />;
    case "per_seat":
      return <PerSeatField {...common} names={names} value={value as string} choices={choices} />;
  }
}

interface SeatProps<Value> {
  label: string;
  help: string;
  disabled: boolean;
  names: string[];
  value: Value;
  onChange(value: Value): void;
}

function SeatsField({ label, help, disabled, names, value, onChange }: SeatProps<number[]>) {
  const toggle = (seat: number) =>
    onChange(value.includes(seat) ? value.filter((other) => other !== seat) : [...value, seat]);
  return (
    <div class="field field-tall" role="group" aria-label={label}>
      <div class="field-words">
        <strong>{label}</strong>
        <p>{help}</p>
      </div>
      <div class="row">
        {names.map((name, seat) => (
          <Button
            key={seat}
            size="small"
            icon={value.includes(seat) ? "check" : undefined}
            disabled={disabled}
            aria-pressed={value.includes(seat)}
            onClick={() => toggle(seat)}
          >
            {name}
          </Button>
        ))}
      </div>
    </div>
  );
}

/** The choice that stands for "one for each seat". No edition's name is empty. */
const EACH = "";

function PerSeatField(
  props: SeatProps<string | string[]> & { choices: (readonly [string, string])[] },
) {
  const { names, value, choices, onChange, ...words } = props;
  const each = Array.isArray(value) ? value : null;
  const dealt = names.map((_, seat) => choices[seat % choices.length]?.[0] ?? "");
  return (
    <>
      <Choice
        {...words}
        value={each ? EACH : (value as string)}
        choices={each || names.length > 1 ? [...choices, [EACH, t("ui.option.each")]] : choices}
        onChange={(word) => onChange(word === EACH ? dealt : word)}
      />
      {each?.map((word, seat) => (
        <Choice
          key={seat}
          label={names[seat] ?? ""}
          value={word}
          choices={choices}
          onChange={(next) => onChange(each.with(seat, next))}
        />
      ))}
    </>
  );
}
