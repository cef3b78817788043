import { useState } from "preact/hooks";
import { openTable, post, site } from "../api/http";
import type { GameInfo, NewSeat, Settings, Site } from "../api/schema";
import type { Json } from "../games/contract";
import { Cover, hasOwnBoard, loadGame } from "../games/registry";
import { has, t } from "../i18n";
import { loadWords } from "../i18n/words";
import { myName } from "../names";
import { GameLinks } from "../pages/GameLinks";
import { Page } from "../pages/Page";
import { navigate } from "../router";
import { stored } from "../stored";
import { Button } from "../ui";
import { Choice, Field, Stepper } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { type Edition, EditionField } from "./EditionField";
import { OptionField } from "./OptionField";
import { findGame, settled } from "./options";
import { resized, SeatFields } from "./SeatFields";
import { duration, TableSettings } from "./TableSettings";
import "../pages/cards.css";
import "./newgame.css";

interface Form {
  edition: Edition;
  /** The game as that edition has it. */
  info: GameInfo;
  seats: NewSeat[];
  options: Json;
  settings: Settings;
  /** The race's length; null for no clock. */
  race: number | null;
  series: number;
  seed: string;
}

const lastSeats = stored<Record<string, NewSeat[]>>("seats", {});

function firstSeats(info: GameInfo, bots: string[]): NewSeat[] {
  const last = lastSeats.value[info.name]?.filter((seat) => bots.includes(seat.bot ?? "normal"));
  const seats: NewSeat[] = last?.length ? last : [{ kind: "here", name: myName.value }];
  const wanted = Number(new URLSearchParams(location.search).get("players")) || last?.length || 2;
  return resized(seats, Math.max(info.min_players, Math.min(info.max_players, wanted)));
}

function withEdition(game: string, edition: Edition): Promise<GameInfo> {
  return post<GameInfo>(`/api/games/${game}`, { edition });
}

export async function prepare({ game }: { game: string }) {
  const known = await site();
  const standard = findGame(known, game);
  const edition: Edition = history.state?.edition ?? null;
  const [info] = await Promise.all([
    edition ? withEdition(game, edition) : standard,
    loadWords(game),
  ]);
  // Fetched while the form is filled in, so that the table opens at once.
  void Promise.allSettled([loadGame(game), import("../table/TablePage")]);
  const first: Form = {
    edition,
    info,
    seats: firstSeats(info, known.bots),
    options: {},
    settings: {},
    race: info.race?.seconds ?? null,
    series: 1,
    seed: "",
  };
  return { known, first };
}

function shownOptions({ info, race }: Form) {
  return info.options.filter((option) => race === null || option.name !== info.race?.cap);
}

async function start(form: Form): Promise<void> {
  const { info, edition, seats, settings, series, race } = form;
  const path = await openTable({
    game: info.name,
    edition,
    seats,
    options: settled(shownOptions(form), form.options, seats.length),
    settings: seats.length > 1 ? settings : { ...settings, turn_seconds: null },
    series,
    timed: race !== null,
    race_seconds: race,
    seed: form.seed.trim() || null,
  });
  lastSeats.value = { ...lastSeats.value, [info.name]: seats };
  myName.value = seats.find((seat) => seat.kind === "here")?.name ?? myName.value;
  navigate(path, { replace: true });
}

interface PartProps {
  form: Form;
  change(changes: Partial<Form>): void;
}

export default function NewGame({ known, first }: { known: Site; first: Form }) {
  const [form, setForm] = useState(first);
  const change = (changes: Partial<Form>) => setForm((before) => ({ ...before, ...changes }));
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
              bots={known.bots}
              seats={seats}
              onChange={(seats) => change({ seats })}
            />
            {guests && !known.shared && <p class="notice">{t("ui.invite.local")}</p>}
          </div>
          <GameOptions form={form} change={change} />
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

function GameOptions({ form, change }: PartProps) {
  const { info, options, seats } = form;
  const names = seats.map((seat, i) => seat.name || t("ui.name.person.number", { number: i + 1 }));
  const times = [1, 1.5, 2, 3, 6].map((factor) => Math.round(factor * (info.race?.seconds ?? 0)));
  const values = settled(info.options, options, seats.length);
  if (info.options.length === 0) return null;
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
      {shownOptions(form).map((option) => (
        <OptionField
          key={option.name}
          game={info.name}
          option={option}
          values={values}
          names={names}
          onChange={(value) => change({ options: { ...options, [option.name]: value } })}
        />
      ))}
    </section>
  );
}

function MoreSettings({ form, change }: PartProps) {
  const game = form.info.name;
  const [ownEdition] = useState(form.edition !== null);
  return (
    <details class="card panel" open={ownEdition}>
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
