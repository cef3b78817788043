/** This device's club nights, and the form for a new one. */

import { useState } from "preact/hooks";
import { get, post, randomId, site } from "../api/http";
import type { EventCard, EventList, EventView, GameInfo, NewEvent, Site } from "../api/schema";
import { t } from "../i18n";
import { loadWords } from "../i18n/words";
import { duration } from "../newgame/durations";
import { type Edition, EditionField, suggestedEdition } from "../newgame/EditionField";
import { HouseRules } from "../newgame/HouseRules";
import { houseRules } from "../newgame/household";
import { OptionField } from "../newgame/OptionField";
import { findGame, settled } from "../newgame/options";
import { Page } from "../pages/Page";
import { navigate } from "../router";
import { Button } from "../ui";
import { Choice, Field, Stepper, Switch } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { EventLinks } from "./EventLinks";
import "../pages/cards.css";
import "./club.css";

const LARGEST_TABLE = 6;
const TURN_CLOCKS = [30, 60, 120, 300];

interface Props {
  known: Site;
  events: EventCard[];
}

export async function prepare(): Promise<Props> {
  const [known, { events }] = await Promise.all([site(), get<EventList>("/api/events")]);
  await loadWords("club", ...known.games.map(({ name }) => name));
  return { known, events };
}

export default function ClubPage({ known, events }: Props) {
  return (
    <Page title={t("club.title")} width="text">
      <div class="stack">
        <header class="club-head">
          <h1>{t("club.title")}</h1>
          <p class="soft">{t("club.lead")}</p>
        </header>
        {events.length > 0 && <EventLinks title={t("club.yours")} events={events} />}
        <NewEventForm known={known} events={events} />
      </div>
    </Page>
  );
}

function NewEventForm({ known, events }: Props) {
  const games = known.games.filter((game) => game.max_players > 1);
  const [info, setInfo] = useState(games[0] as GameInfo);
  const [form, setForm] = useState({
    id: randomId(),
    title: "",
    season: "",
    rounds: 3,
    table_size: 4,
    same_dice: false,
    turn_seconds: null as number | null,
    edition: suggestedEdition(info),
    options: {},
  });
  const change = (changes: Partial<typeof form>) => setForm((old) => ({ ...old, ...changes }));
  const task = useTask();
  const largest = Math.min(LARGEST_TABLE, info.max_players);
  const size = Math.min(form.table_size, largest);
  // Seats change from round to round, so an option that names one is left out.
  const options = info.options
    .filter(({ kind, name }) => kind !== "seats" && name !== info.race?.cap)
    .map((one) => (one.kind === "per_seat" ? { ...one, kind: "choice" as const } : one));
  const values = settled(options, { ...houseRules(info.name), ...form.options }, size);

  async function create() {
    const wish: NewEvent = { ...form, game: info.name, table_size: size, options: values };
    navigate(`/club/${(await post<EventView>("/api/events", wish)).id}`);
  }

  async function chooseEdition(edition: Edition) {
    setInfo(await post<GameInfo>(`/api/games/${info.name}`, { edition }));
    change({ edition });
  }

  const words = (name: "title" | "season", help?: string) => (
    <Field label={t(`club.new.${name}`)} help={help}>
      {(ties) => (
        <input
          {...ties}
          class="input"
          maxLength={80}
          list={`club-${name}`}
          value={form[name]}
          onInput={(input) => change({ [name]: input.currentTarget.value })}
        />
      )}
    </Field>
  );
  return (
    <form
      class="stack"
      onSubmit={(submit) => {
        submit.preventDefault();
        void task.run(create);
      }}
    >
      <section class="card panel">
        <h2>{t("club.new")}</h2>
        {words("title")}
        <Choice
          label={t("club.new.game")}
          value={info.name}
          choices={games.map(({ name }) => [name, t(`${name}.title`)] as const)}
          onChange={(name) => {
            setInfo(findGame(known, name));
            change({ edition: suggestedEdition(findGame(known, name)), options: {} });
          }}
        />
        <Stepper
          label={t("club.new.rounds")}
          value={form.rounds}
          low={1}
          high={12}
          onChange={(rounds) => change({ rounds })}
        />
        <Stepper
          label={t("club.new.size")}
          help={t("club.new.size.help")}
          value={size}
          low={Math.max(2, info.min_players)}
          high={largest}
          onChange={(table_size) => change({ table_size })}
        />
        <Switch
          label={t("club.same_dice")}
          help={t("club.same_dice.help")}
          value={form.same_dice}
          onChange={(same_dice) => change({ same_dice })}
        />
        {words("season", t("club.new.season.help"))}
        <datalist id="club-season">
          {[...new Set(events.map(({ season }) => season))].map((season) => (
            <option key={season} value={season} />
          ))}
        </datalist>
      </section>
      <details class="card panel">
        <summary>{t("ui.new.more")}</summary>
        <Choice
          label={t("ui.table.clock")}
          help={t("ui.table.clock.help")}
          value={form.turn_seconds}
          choices={[[null, t("ui.off")], ...TURN_CLOCKS.map((s) => [s, duration(s)] as const)]}
          onChange={(turn_seconds) => change({ turn_seconds })}
        />
        {options
          .filter((option) => option.ruling === null)
          .map((option) => (
            <OptionField
              key={option.name}
              {...{ game: info.name, option, values }}
              names={Array(size).fill("")}
              onChange={(value) => change({ options: { ...form.options, [option.name]: value } })}
            />
          ))}
        <HouseRules
          {...{ game: info.name, options, values }}
          names={Array(size).fill("")}
          onChange={(name, value) => change({ options: { ...form.options, [name]: value } })}
        />
        <EditionField info={info} edition={form.edition} onChange={chooseEdition} />
      </details>
      {task.problem}
      <Button type="submit" kind="primary" size="large" disabled={task.busy}>
        {t("club.new.create")}
      </Button>
    </form>
  );
}
