/** Small controls that the pads and the editors share. */

import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { Button } from "../ui";
import { NumberInput } from "../ui/Field";

export const upTo = (count: number) => Array.from({ length: count }, (_, i) => i);

export const SEEDS = { low: 0, high: 999_999 };

interface PanelProps {
  title: string;
  help?: string;
  children: ComponentChildren;
}

export function Panel({ title, help, children }: PanelProps) {
  return (
    <section class="card box-panel">
      <h2>{title}</h2>
      {help && <p class="box-help">{help}</p>}
      {children}
    </section>
  );
}

export interface Pick<Value> {
  value: Value;
  label: string;
  /** Shown before the label, or with `compact` in place of it. */
  art?: ComponentChildren;
}

interface PicksProps<Value> {
  label: string;
  choices: Pick<Value>[];
  /** One value, or several. */
  chosen: Value | Value[] | undefined;
  onPick(value: Value): void;
  compact?: boolean;
  class?: string;
}

/** A row of buttons, of which some are pressed: tabs, brushes or switches. */
export function Picks<Value>(props: PicksProps<Value>) {
  const { label, choices, chosen, onPick, compact } = props;
  const pressed = [chosen].flat() as Value[];
  return (
    <div class={`box-picks ${props.class ?? ""}`} role="group" aria-label={label}>
      {choices.map((choice) => (
        <button
          key={String(choice.value)}
          type="button"
          class={compact ? "box-pick box-pick-compact" : "box-pick"}
          aria-pressed={chosen === undefined ? undefined : pressed.includes(choice.value)}
          title={compact ? choice.label : undefined}
          onClick={() => onPick(choice.value)}
        >
          {choice.art && <span aria-hidden="true">{choice.art}</span>}
          <span class={compact ? "sr-only" : undefined}>{choice.label}</span>
        </button>
      ))}
    </div>
  );
}

/** The list with the value added or taken away, in the order of `all`. */
export function toggled<Value>(list: Value[], value: Value, all: readonly Value[]): Value[] {
  return all.filter((other) => list.includes(other) !== (other === value));
}

interface Limits {
  label: string;
  low: number;
  high: number;
}

export function NumberBox(props: Limits & { value: number; onChange(value: number): void }) {
  const { label, ...rest } = props;
  return <NumberInput {...rest} class="input box-number" aria-label={label} />;
}

interface LengthProps {
  label: string;
  length: number;
  fewest?: number;
  most: number;
  onAdd(): void;
  onRemove(): void;
}

/** The two buttons that shorten and lengthen a list. */
export function Length({ label, length, fewest = 1, most, onAdd, onRemove }: LengthProps) {
  return (
    <span class="box-length">
      <Button
        size="small"
        icon="minus"
        label={t("box.shorter", { what: label })}
        disabled={length <= fewest}
        onClick={onRemove}
      />
      <Button
        size="small"
        icon="plus"
        label={t("box.longer", { what: label })}
        disabled={length >= most}
        onClick={onAdd}
      />
    </span>
  );
}

interface NumberListProps extends Limits {
  values: number[];
  onChange(values: number[]): void;
  /** Without it, the length is fixed. */
  most?: number;
  /** The number over the first box. */
  first?: number;
  art?: ComponentChildren;
}

export function NumberList(props: NumberListProps) {
  const { label, low, high, values, onChange, most, first = 1 } = props;
  return (
    <Line label={label} art={props.art}>
      {values.map((value, i) => (
        <span key={i} class="box-numbered">
          <small aria-hidden="true">{first + i}</small>
          <NumberBox
            label={`${label}: ${first + i}`}
            {...{ low, high, value }}
            onChange={(next) => onChange(values.with(i, next))}
          />
        </span>
      ))}
      {most !== undefined && (
        <Length
          {...{ label, most }}
          length={values.length}
          onAdd={() => onChange([...values, values.at(-1) ?? low])}
          onRemove={() => onChange(values.slice(0, -1))}
        />
      )}
    </Line>
  );
}

/** A name over a row of controls. */
export function Line(props: {
  label: string;
  art?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <div class="box-line" role="group" aria-label={props.label}>
      <strong>
        {props.art} {props.label}
      </strong>
      <div class="box-line-controls">{props.children}</div>
    </div>
  );
}
