/** Choosing what to print, with a preview of its pages. */

import { useEffect, useState } from "preact/hooks";
import { HAS_SERVER } from "../api/transport";
import type { Json } from "../games/contract";
import { language, t } from "../i18n";
import { HouseRules } from "../newgame/HouseRules";
import { houseRules } from "../newgame/household";
import { settled } from "../newgame/options";
import { Button } from "../ui";
import { Choice, Field, Stepper, Switch } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { type About, downloadReply, loadAbout, type Pictures, useAnswer } from "./api";
import { NumberBox, SEEDS, toggled } from "./controls";
import { EditionChoice, Frame, Picture, Problems } from "./Frame";
import { remembered } from "./kept";
import { forgetSheets, namesIn, printSheets } from "./printing";

const PAPERS = [
  ["a4", "A4"],
  ["letter", "Letter"],
] as const;
const MOST_PICTURES = 12;
/** A set is for a full table, or for this many if that is more. */
const USUAL_PLAYERS = 6;
const CUBE_SIZES = { low: 5, high: 40 };

export async function prepare({ game }: { game: string }) {
  return { about: await loadAbout(game) };
}

export default function PrintPage({ about }: { about: About }) {
  const { game, info } = about;
  const paper = remembered<string>("paper", /-(US|CA)$/.test(navigator.language) ? "letter" : "a4");
  const [edition, setEdition] = useState<Json | null>(history.state?.edition ?? null);
  const [parts, setParts] = useState(about.parts);
  const [typed, setTyped] = useState("");
  const [seed, setSeed] = useState<number | null>(null);
  const [count, setCount] = useState(1);
  const task = useTask();

  const [wanted, setPlayers] = useState<number | null>(null);
  const [options, setOptions] = useState<Record<string, string | undefined>>(
    history.state?.options ?? {},
  );
  const [house, setHouse] = useState(houseRules(game));
  const cubeSize = remembered(`print.${game}.cube`, about.cube_size);
  useEffect(() => forgetSheets, []);

  const names = namesIn(typed);
  const fewest = Math.min(Math.max(info.min_players, names.length), info.max_players);
  const usual = names.length || (seed === null ? USUAL_PLAYERS : count);
  const players = Math.max(fewest, Math.min(wanted ?? usual, info.max_players));
  // Generated sheets take the place of those that could be chosen for each seat.
  const isOffered = (option: string) =>
    seed === null || info.options.find(({ name }) => name === option)?.kind !== "per_seat";
  const rules = settled(info.options, house, players);
  const readings = info.options.filter((one) => one.ruling && rules[one.name] !== one.default);
  const order = {
    ...{ edition, parts, names, players, seed, count },
    options: Object.fromEntries([
      ...Object.entries(options).filter(([name]) => isOffered(name)),
      ...readings.map(({ name }) => [name, rules[name]]),
    ]),
    cube_size: cubeSize.value,
    language: language.value,
  };
  const question = { ...order, most: MOST_PICTURES };
  const preview = useAnswer<Pictures>(`/api/box/${game}/pictures`, question, 200);
  const choices = Object.entries(preview.answer?.choices ?? {}).filter(([name]) => isOffered(name));
  const isEmpty = parts.length === 0;
  const whole = { ...order, paper: paper.value };
  const print = () =>
    HAS_SERVER
      ? downloadReply(`/api/box/${game}/print`, whole, `${game}.pdf`)
      : printSheets(game, whole);

  return (
    <Frame game={game} page="print">
      <div class="box-columns">
        <div class="card box-panel">
          <EditionChoice
            game={game}
            value={edition}
            onChange={(next) => {
              setEdition(next);
              setOptions({});
            }}
          />
          <Choice<string>
            label={t("box.print.paper")}
            value={paper.value}
            choices={[...PAPERS]}
            onChange={(value) => {
              paper.value = value;
            }}
          />
          <Stepper
            label={t("box.pad.players")}
            low={fewest}
            high={info.max_players}
            value={players}
            onChange={setPlayers}
          />
          <Field label={t("box.print.names")} help={t("box.print.names.help")}>
            {(ties) => (
              <textarea
                {...ties}
                class="input box-names"
                rows={3}
                value={typed}
                onInput={(event) => setTyped(event.currentTarget.value)}
              />
            )}
          </Field>
          {cubeSize.value !== null && (
            <Stepper
              {...CUBE_SIZES}
              label={t("box.print.cube")}
              help={t("box.print.cube.help")}
              value={cubeSize.value}
              onChange={(size) => {
                cubeSize.value = size;
              }}
            />
          )}
          {choices.map(([name, values]) => (
            <Choice
              key={name}
              label={t(`${game}.box.print.${name}`)}
              value={options[name] ?? ""}
              choices={[
                ["", t(`${game}.box.print.${name}.all`)],
                ...values.map((one) => [one, one] as const),
              ]}
              onChange={(value) => setOptions({ ...options, [name]: value || undefined })}
            />
          ))}
          <HouseRules
            {...{ game, options: info.options, values: rules }}
            names={Array(players).fill("")}
            onChange={(name, value) => setHouse({ ...house, [name]: value })}
          />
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
          <h2>{t("box.print.parts")}</h2>
          {about.parts.map((part) => (
            <Switch
              key={part}
              label={t(`${game}.paper.${part}`)}
              value={parts.includes(part)}
              onChange={() => setParts(toggled(parts, part, about.parts))}
            />
          ))}
          <Problems problems={preview.problems} />
          {task.problem}
          <Button
            kind="primary"
            size="large"
            icon="print"
            disabled={isEmpty || task.busy}
            onClick={() => task.run(print)}
          >
            {t(task.busy ? "box.print.busy" : HAS_SERVER ? "box.print.go" : "box.edit.print")}
          </Button>
          <p class="box-help">{t("box.print.help")}</p>
        </div>
        <div
          class="box-pages"
          aria-busy={(!preview.fresh && preview.problems.length === 0) || undefined}
        >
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
