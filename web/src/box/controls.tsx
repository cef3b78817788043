/** Small controls that the pads and the editors share. */

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { t } from "../i18n";
import { Button } from "../ui";
import { NumberInput } from "../ui/NumberInput";
import { Flag, Said, useMistakes } from "./mistakes";

export const upTo = (count: number) => Array.from({ length: count }, (_, i) => i);

export const SEEDS = { low: 0, high: 999_999 };

interface PanelProps {
  title: string;
  help?: string;
  /** The place whose mistakes it shows, as in `Marked`. */
  at?: string;
  children: ComponentChildren;
}

export function Panel({ title, help, at, children }: PanelProps) {
  const mistakes = useMistakes(at);
  return (
    <section class="card box-panel" data-wrong={mistakes.length > 0 || undefined}>
      <h2>{title}</h2>
      {help && <p class="box-help">{help}</p>}
      {children}
      <Said mistakes={mistakes} />
    </section>
  );
}

export interface Pick<Value> {
  value: Value;
  label: string;
  /** Shown before the label, or with `compact` in place of it. */
  art?: ComponentChildren;
  /** What the art says besides, for those who cannot see it. */
  hint?: string;
  /** The places whose mistakes it is flagged for. */
  at?: string | string[];
}

interface PicksProps<Value> {
  label: string;
  choices: Pick<Value>[];
  /** One value, or several. */
  chosen: Value | Value[] | undefined;
  onPick(value: Value): void;
  compact?: boolean;
  /** Each label stands small under its art. */
  captioned?: boolean;
  class?: string;
}

/** A row of buttons, of which some are pressed: tabs, brushes or switches. */
export function Picks<Value>(props: PicksProps<Value>) {
  const { label, choices, chosen, onPick, compact, captioned } = props;
  const look = compact ? "box-pick-compact" : captioned ? "box-pick-captioned" : "";
  const pressed = [chosen].flat() as Value[];
  return (
    <div class={`box-picks ${props.class ?? ""}`} role="group" aria-label={label}>
      {choices.map((choice) => (
        <button
          key={String(choice.value)}
          type="button"
          class={`box-pick ${look}`}
          aria-pressed={chosen === undefined ? undefined : pressed.includes(choice.value)}
          title={compact ? choice.label : undefined}
          onClick={() => onPick(choice.value)}
        >
          {choice.art && <span aria-hidden="true">{choice.art}</span>}
          <span
            class={compact ? "sr-only" : undefined}
            aria-hidden={choice.hint ? true : undefined}
          >
            {choice.label}
          </span>
          {choice.hint && <span class="sr-only">{`${choice.label}, ${choice.hint}`}</span>}
          {choice.at && <Flag at={choice.at} />}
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
  at?: string;
}

export function NumberList(props: NumberListProps) {
  const { label, low, high, values, onChange, most, first = 1 } = props;
  const resize = useResize<number>();
  const fitted = (length: number) =>
    resize(label, [values], length, 1, values.at(-1) ?? low).flat();
  return (
    <Line label={label} art={props.art} at={props.at}>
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
          onAdd={() => onChange(fitted(values.length + 1))}
          onRemove={() => onChange(fitted(values.length - 1))}
        />
      )}
    </Line>
  );
}

/** A name over a row of controls. */
export function Line(props: {
  label: string;
  art?: ComponentChildren;
  at?: string | string[];
  children: ComponentChildren;
}) {
  const mistakes = useMistakes(props.at);
  return (
    <div
      class="box-line"
      role="group"
      aria-label={props.label}
      data-wrong={mistakes.length > 0 || undefined}
    >
      <strong>
        {props.art} {props.label}
      </strong>
      <div class="box-line-controls">{props.children}</div>
      <Said mistakes={mistakes} />
    </div>
  );
}

export type Resize<Value> = (
  name: string,
  grid: Value[][],
  columns: number,
  rows: number,
  filler: Value,
) => Value[][];

/** Cuts or fills a grid to a size. What was cut off a grid of that name returns when it grows again. */
export function useResize<Value>(): Resize<Value> {
  const seen = useRef(new Map<string, Value>()).current;
  return (name, grid, columns, rows, filler) => {
    const key = (row: number, column: number) => `${name} ${row} ${column}`;
    for (const [row, line] of grid.entries()) {
      for (const [column, value] of line.entries()) seen.set(key(row, column), value);
    }
    return upTo(rows).map((row) => upTo(columns).map((n) => seen.get(key(row, n)) ?? filler));
  };
}
