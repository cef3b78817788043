import { useEffect, useState } from "preact/hooks";
import { post, site } from "../api/http";
import type { GameInfo, Sides, Site } from "../api/schema";
import { HAS_SERVER } from "../api/transport";
import { Cover, hasOwnBoard, loadGame } from "../games/registry";
import { has, t } from "../i18n";
import { loadWords } from "../i18n/words";
import { distinct, namesAt, teamsOf } from "../names";
import { NeedsServer } from "../offline/NeedsServer";
import { GameLinks } from "../pages/GameLinks";
import { Page } from "../pages/Page";
import { Button } from "../ui";
import { Choice, Field, Stepper } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { duration } from "./durations";
import { EditionField, suggestedEdition } from "./EditionField";
import { ExpertWeights } from "./ExpertWeights";
import { type Form, firstForm, keepDraft, shownOptions, start, withEdition } from "./form";
import { HouseRules } from "./HouseRules";
import { OptionField } from "./OptionField";
import { findGame, settled } from "./options";
import { SeatFields } from "./SeatFields";
import { TableSettings } from "./TableSettings";
import "../pages/cards.css";
import "./newgame.css";

export async function prepare({ game }: { game: string }) {
  const known = await site();
  const [first] = await Promise.all([firstForm(findGame(known, game)), loadWords(game)]);
  // Fetched while the form is filled in, so that the table opens at once.
  void Promise.allSettled([loadGame(game), import("../table/TablePage")]);
  return { known, first };
}

/** The seats of each team. Only the rules know them, so the server is asked. */
function useTeams({ info, options, seats }: Form): number[][] {
  const rules = info.options.filter((option) => !option.from_edition && option.ruling === null);
  const query = { players: seats.length, options: settled(rules, options, seats.length) };
  const [sides, setSides] = useState<number[]>([]);
  useEffect(() => {
    if (query.players < 3 || rules.length === 0) return;
    let wanted = true;
    post<Sides>(`/api/games/${info.name}/sides`, query).then(
      (found) => wanted && setSides(found.sides),
      // Start says what is wrong with the form.
      () => wanted && setSides([]),
    );
    return () => {
      wanted = false;
    };
  }, [JSON.stringify(query)]);
  return sides.length === seats.length ? teamsOf(sides.map((side) => ({ side }))) : [];
}

function seatNames({ seats }: Form): string[] {
  return distinct(
    seats.map(
      ({ kind, name }, i) =>
        name || t(`ui.name.${kind === "bot" ? "bot" : "person"}.number`, { number: i + 1 }),
    ),
  );
}

interface PartProps {
  form: Form;
  change(changes: Partial<Form>): void;
}

export default function NewGame({ known, first }: { known: Site; first: Form }) {
  const [form, setForm] = useState(first);
  const change = (changes: Partial<Form>) => setForm((before) => ({ ...before, ...changes }));
  useEffect(() => {
    if (form !== first) keepDraft(form);
  }, [form]);
  const teams = useTeams(form);
  const task = useTask();
  const { info, seats } = form;
  const guests = seats.some((seat) => seat.kind === "open");
  return (
    <Page title={t(`${info.name}.title`)}>
      <div class="new-game">
        <Poster info={info} />
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault();
            void task.run(() => start(form));
          }}
        >
          <div class="card panel">
            <SeatFields
              info={info}
              teams={teams}
              seats={seats}
              onChange={(seats) => change({ seats })}
            />
            {seats.some(({ kind, bot }) => kind === "bot" && bot === "expert") && (
              <ExpertWeights form={form} />
            )}
            {!HAS_SERVER && <NeedsServer />}
            {guests && !known.shared && <p class="notice">{t("ui.invite.local")}</p>}
          </div>
          <GameOptions form={form} change={change} teams={teams} />
          <HouseRules
            class="card panel"
            game={info.name}
            options={info.options}
            values={settled(info.options, form.options, seats.length)}
            names={seatNames(form)}
            onChange={(name, value) => change({ options: { ...form.options, [name]: value } })}
          />
          <MoreSettings form={form} change={change} />
          <div class="new-game-start stack">
            {task.problem}
            <Button type="submit" kind="primary" size="large" disabled={task.busy}>
              {t(guests ? "ui.new.invite" : "ui.new.start")}
            </Button>
          </div>
        </form>
      </div>
    </Page>
  );
}

function Poster({ info: { name, min_players } }: { info: GameInfo }) {
  return (
    <div class="card poster">
      <Cover game={name} />
      <div class="stack">
        <h1>{t(`${name}.title`)}</h1>
        {has(`${name}.tagline`) && <p class="soft">{t(`${name}.tagline`)}</p>}
        <div class="links">
          {hasOwnBoard(name) && <a href={`/learn/${name}`}>{t("ui.learn.long")}</a>}
          {min_players === 1 && <a href={`/daily/${name}`}>{t("ui.daily.link")}</a>}
        </div>
        <GameLinks game={name} />
      </div>
    </div>
  );
}

function GameOptions({ form, change, teams }: PartProps & { teams: number[][] }) {
  const { info, options, seats } = form;
  const names = seatNames(form);
  const times = [1, 1.5, 2, 3, 6].map((factor) => Math.round(factor * (info.race?.seconds ?? 0)));
  const values = settled(info.options, options, seats.length);
  const shown = shownOptions(form).filter((option) => option.ruling === null);
  if (shown.length === 0 && !info.race) return null;
  return (
    <section class="card panel">
      <h2>{t("ui.new.options")}</h2>
      {info.race && (
        <Choice
          label={t("ui.race.time")}
          help={t("ui.race.time.help")}
          value={form.race}
          choices={[
            ...times.map((time) => [time, duration(time)] as const),
            [null, t("ui.race.untimed")],
          ]}
          onChange={(race) => change({ race })}
        />
      )}
      {shown.map((option) => (
        <OptionField
          key={option.name}
          game={info.name}
          option={option}
          values={values}
          names={names}
          onChange={(value) => change({ options: { ...options, [option.name]: value } })}
        />
      ))}
      {teams.length > 0 && (
        <p class="notice" role="status">
          {teams.map((team) => namesAt(names, team)).join(t("ui.team.against"))}
        </p>
      )}
    </section>
  );
}

function MoreSettings({ form, change }: PartProps) {
  const game = form.info.name;
  const { edition, series, settings, seed } = form;
  const isOther = edition !== suggestedEdition(form.info);
  const [inUse] = useState(Boolean(isOther || seed || series > 1 || Object.keys(settings).length));
  return (
    <details class="card panel" open={inUse}>
      <summary>{t("ui.new.more")}</summary>
      <Stepper
        label={t("ui.series.length")}
        help={t(has(`${game}.series.help`) ? `${game}.series.help` : "ui.series.help")}
        value={form.series}
        low={1}
        high={99}
        onChange={(series) => change({ series })}
      />
      <TableSettings
        settings={form.settings}
        solo={form.seats.length === 1}
        onChange={(settings) => change({ settings })}
      />
      <Field label={t("ui.seed")} help={t("ui.seed.help")}>
        {(ties) => (
          <input
            {...ties}
            class="input"
            size={10}
            maxLength={200}
            value={form.seed}
            onInput={(event) => change({ seed: event.currentTarget.value })}
          />
        )}
      </Field>
      <EditionField
        info={form.info}
        edition={form.edition}
        onChange={async (edition) => change({ edition, info: await withEdition(game, edition) })}
      />
    </details>
  );
}
