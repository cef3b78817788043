/** Choosing what to print, with a preview of its pages. */

import { useState } from "preact/hooks";
import type { Json } from "../games/contract";
import { language, t } from "../i18n";
import { Button } from "../ui";
import { Choice, Field, Stepper, Switch } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { type About, downloadReply, loadAbout, type Pictures, useAnswer } from "./api";
import { NumberBox, SEEDS, toggled } from "./controls";
import { EditionChoice, Frame, Picture, Problems } from "./Frame";
import { remembered } from "./kept";

const PAPERS = [
  ["a4", "A4"],
  ["letter", "Letter"],
] as const;
const MOST_PICTURES = 12;

export async function prepare({ game }: { game: string }) {
  return { about: await loadAbout(game) };
}

export default function PrintPage({ about }: { about: About }) {
  const { game } = about;
  const paper = remembered<string>("paper", /-(US|CA)$/.test(navigator.language) ? "letter" : "a4");
  const [edition, setEdition] = useState<Json | null>(history.state?.edition ?? null);
  const [parts, setParts] = useState(about.parts);
  const [typed, setTyped] = useState("");
  const [seed, setSeed] = useState<number | null>(null);
  const [count, setCount] = useState(1);
  const task = useTask();

  const names = typed.split(/[,、\n]/).flatMap((name) => name.trim() || []);
  const order = { edition, parts, names, seed, count, language: language.value };
  const question = { ...order, most: MOST_PICTURES };
  const preview = useAnswer<Pictures>(`/api/box/${game}/pictures`, question, 200);
  const isEmpty = parts.length === 0;
  const print = () =>
    downloadReply(`/api/box/${game}/print`, { ...order, paper: paper.value }, `${game}.pdf`);

  return (
    <Frame game={game} page="print">
      <div class="box-columns">
        <div class="card box-panel">
          <EditionChoice game={game} value={edition} onChange={setEdition} />
          <Choice<string>
            label={t("box.print.paper")}
            value={paper.value}
            choices={[...PAPERS]}
            onChange={(value) => {
              paper.value = value;
            }}
          />
          {about.parts.map((part) => (
            <Switch
              key={part}
              label={t(`${game}.paper.${part}`)}
              value={parts.includes(part)}
              onChange={() => setParts(toggled(parts, part, about.parts))}
            />
          ))}
          <Field label={t("box.print.names")} help={t("box.print.names.help")}>
            {(ties) => (
              <input
                {...ties}
                class="input"
                value={typed}
                onInput={(event) => setTyped(event.currentTarget.value)}
              />
            )}
          </Field>
          {about.generates && (
            <Switch
              label={t("box.print.generate")}
              help={t("box.seed.help")}
              value={seed !== null}
              onChange={(on) => setSeed(on ? Math.floor(Math.random() * 10_000) : null)}
            />
          )}
          {seed !== null && (
            <>
              <div class="field">
                <strong>{t("box.seed")}</strong>
                <NumberBox label={t("box.seed")} {...SEEDS} value={seed} onChange={setSeed} />
              </div>
              <Stepper
                label={t("box.print.count")}
                low={1}
                high={50}
                value={count}
                onChange={setCount}
              />
            </>
          )}
          <Problems problems={preview.problems} placed />
          {task.problem}
          <Button
            kind="primary"
            size="large"
            icon="print"
            disabled={isEmpty || task.busy}
            onClick={() => task.run(print)}
          >
            {t(task.busy ? "box.print.busy" : "box.print.go")}
          </Button>
          <p class="box-help">{t("box.print.help")}</p>
        </div>
        <div class="box-pages" aria-busy={!preview.fresh}>
          {!isEmpty &&
            preview.answer?.pages.map((page, i) => (
              <figure key={i}>
                <Picture {...page} />
                <figcaption aria-hidden="true">{page.title}</figcaption>
              </figure>
            ))}
          {!isEmpty && preview.answer?.more && <p class="soft">{t("box.print.more")}</p>}
        </div>
      </div>
    </Frame>
  );
}
