import type { ComponentChildren } from "preact";
import { Picks } from "../../../box/controls";
import { freeName } from "../../../box/editions";
import { Marked } from "../../../box/mistakes";
import { t } from "../../../i18n";
import { Button } from "../../../ui";
import { Field } from "../../../ui/Field";

export const MOST_SHEETS = 50;

export const LONGEST_NAME = 40;

interface Props<Sheet> {
  /** The edition's key for them. */
  at: string;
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
  const { at, sheets, page, turnTo, edit } = props;
  const sheet = sheets[page];
  if (!sheet) return null;
  return (
    <>
      <Picks
        class="box-tabs"
        label={t("galactic.box.sheets")}
        choices={sheets.map(({ name }, value) => ({
          value,
          label: name || "?",
          at: `${at}.${value}`,
        }))}
        chosen={page}
        onPick={turnTo}
      />
      {props.children}
      <div class="card box-panel">
        <Marked at={`${at}.${page}.name`}>
          <Field label={t("paper.name")}>
            {(ties) => (
              <input
                {...ties}
                class="input"
                maxLength={LONGEST_NAME}
                value={sheet.name}
                onInput={({ currentTarget: { value } }) =>
                  edit((all) => Object.assign(all[page] ?? {}, { name: value }), "sheet")
                }
              />
            )}
          </Field>
        </Marked>
        <div class="row">
          <Button
            size="small"
            icon="copy"
            disabled={sheets.length >= MOST_SHEETS}
            onClick={() => {
              edit((all) => all.push({ ...sheet, name: freeName(all, sheet.name, LONGEST_NAME) }));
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
