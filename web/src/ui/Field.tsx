/** The parts of a form, each with its label and a line of help. */

import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "./Button";
import { useMedia } from "./hooks";
import { NumberInput } from "./NumberInput";

interface Labelled {
  label: string;
  help?: string;
  disabled?: boolean;
}

interface Control<Value> extends Labelled {
  value: Value;
  onChange(value: Value): void;
}

/** What ties a control to its label and help. */
interface Ties {
  id: string;
  disabled?: boolean;
  "aria-describedby"?: string;
}

export function Field(props: Labelled & { children(ties: Ties): ComponentChildren }) {
  const { label, help, disabled } = props;
  const id = useId();
  return (
    <div class={disabled ? "field field-off" : "field"}>
      <div class="field-words">
        <label for={id}>{label}</label>
        {help && <p id={`${id}-help`}>{help}</p>}
      </div>
      {props.children({ id, disabled, "aria-describedby": help ? `${id}-help` : undefined })}
    </div>
  );
}

export function Switch({ value, onChange, ...words }: Control<boolean>) {
  return (
    <Field {...words}>
      {(ties) => (
        <input
          {...ties}
          class="switch"
          type="checkbox"
          checked={value}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      )}
    </Field>
  );
}

export function Stepper(props: Control<number> & { low: number; high: number }) {
  const { value, onChange, low, high, ...words } = props;
  const clamp = (wanted: number) => Math.max(low, Math.min(high, Math.round(wanted)));
  const step = (icon: "minus" | "plus", to: number) => (
    <Button
      size="small"
      icon={icon}
      label={t(`ui.${icon}`, { what: words.label })}
      disabled={words.disabled}
      aria-disabled={clamp(to) === value}
      onClick={() => onChange(clamp(to))}
    />
  );
  return (
    <Field {...words}>
      {(ties) => (
        <div class="stepper">
          {step("minus", value - 1)}
          <NumberInput {...ties} class="input" {...{ value, low, high, onChange }} />
          {step("plus", value + 1)}
        </div>
      )}
    </Field>
  );
}

export type Choices<Value> = (readonly [value: Value, label: string])[];

interface SelectProps<Value> extends Partial<Ties> {
  value: Value;
  choices: Choices<Value>;
  onChange(value: Value): void;
  "aria-label"?: string;
}

/** A bare list to choose from. `Choice` adds the label. */
export function Select<Value>({ value, choices, onChange, ...rest }: SelectProps<Value>) {
  return (
    <select
      {...rest}
      class="input"
      value={String(value)}
      onChange={(event) => {
        const chosen = choices[event.currentTarget.selectedIndex];
        if (chosen) onChange(chosen[0]);
      }}
    >
      {choices.map(([choice, label]) => (
        <option key={String(choice)} value={String(choice)}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function Choice<Value>(props: Control<Value> & { choices: Choices<Value> }) {
  const { value, choices, onChange, ...words } = props;
  return (
    <Field {...words}>
      {(ties) => <Select {...ties} value={value} choices={choices} onChange={onChange} />}
    </Field>
  );
}

interface FileButtonProps {
  accept: string;
  kind?: "plain" | "primary";
  onFile(file: File): void;
  children: ComponentChildren;
}

export function FileButton({ accept, kind, onFile, children }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  // The choosers of phones and tablets grey out extensions that they do not know, such as .toml.
  const touch = useMedia("(any-pointer: coarse)");
  return (
    <>
      <Button kind={kind} icon="upload" onClick={() => input.current?.click()}>
        {children}
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        accept={touch ? undefined : accept}
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          // So that the same file, once mended, can be chosen again.
          currentTarget.value = "";
        }}
      />
    </>
  );
}
