import type { ComponentChildren } from "preact";
import { Picks } from "../../../box/controls";
import { t } from "../../../i18n";
import { Button } from "../../../ui";
import { Field } from "../../../ui/Field";

export const MOST_SHEETS = 50;

/** The name, or with a number after it if a sheet has it already. */
export function freeName(sheets: { name: string }[], name: string): string {
  let free = name;
  for (let n = 2; sheets.some((sheet) => sheet.name === free); n++)
    free = `${name.slice(0, 36)} ${n}`;
  return free;
}

interface Props<Sheet> {
  sheets: Sheet[];
  page: number;
  turnTo(page: number): void;
  edit(run: (sheets: Sheet[]) => void, stroke?: string): void;
  /** More ways to add one. */
  more?: ComponentChildren;
  /** The open sheet. */
  children: ComponentChildren;
}

/** Choosing, naming, copying and deleting dig sheets or roll sheets. */
export function Sheets<Sheet extends { name: string }>(props: Props<Sheet>) {
  const { sheets, page, turnTo, edit } = props;
  const sheet = sheets[page];
  if (!sheet) return null;
  return (
    <>
      <Picks
        class="box-tabs"
        label={t("galactic.box.sheets")}
        choices={sheets.map(({ name }, value) => ({ value, label: name || "?" }))}
        chosen={page}
        onPick={turnTo}
      />
      {props.children}
      <div class="card box-panel">
        <Field label={t("paper.name")}>
          {(ties) => (
            <input
              {...ties}
              class="input"
              maxLength={40}
              value={sheet.name}
              onInput={({ currentTarget: { value } }) =>
                edit((all) => Object.assign(all[page] ?? {}, { name: value }), "sheet")
              }
            />
          )}
        </Field>
        <div class="row">
          <Button
            size="small"
            icon="copy"
            disabled={sheets.length >= MOST_SHEETS}
            onClick={() => {
              edit((all) => all.push({ ...sheet, name: freeName(all, sheet.name) }));
              turnTo(sheets.length);
            }}
          >
            {t("galactic.box.copy")}
          </Button>
          <Button
            size="small"
            icon="trash"
            disabled={sheets.length === 1}
            onClick={() => {
              edit((all) => all.splice(page, 1));
              turnTo(Math.max(0, page - 1));
            }}
          >
            {t("galactic.box.delete")}
          </Button>
          {props.more}
        </div>
      </div>
    </>
  );
}
