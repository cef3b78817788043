/** The daily challenge and the best scores of a game that can be played alone. */

import { get, openTable } from "../api/http";
import type { Best, Bests, GameInfo, Site, TableSummary } from "../api/schema";
import { Cover } from "../games/registry";
import { language, t } from "../i18n";
import { loadWords } from "../i18n/words";
import { myName } from "../names";
import { describeOptions, findGame } from "../newgame/options";
import { navigate } from "../router";
import { Button, LinkButton } from "../ui";
import { useTask } from "../ui/useTask";
import { Page } from "./Page";
import { unfinished } from "./unfinished";
import "./cards.css";

interface Props {
  info: GameInfo;
  today: string;
  bests: Best[];
  /** Daily games that are still to be finished. */
  begun: TableSummary[];
}

export async function prepare({ game }: { game: string }): Promise<Props> {
  // Asked afresh, since the date moves on while a page stays open.
  const known = await get<Site>("/api/site");
  const info = findGame(known, game);
  const [{ bests }, tables] = await Promise.all([
    get<Bests>(`/api/games/${game}/bests`),
    unfinished(game),
    loadWords(game),
  ]);
  return { info, today: known.today, bests, begun: tables.filter((table) => table.daily) };
}

function dateOf(day: string): string {
  const format = new Intl.DateTimeFormat(language.value, { dateStyle: "long", timeZone: "UTC" });
  return format.format(new Date(day));
}

export default function Daily({ info, today, bests, begun }: Props) {
  const game = info.name;
  const task = useTask();
  const start = async () =>
    navigate(await openTable({ game, daily: true, seats: [{ kind: "here", name: myName.value }] }));
  const own = bests.filter((best) => !best.helped);
  const helped = bests.filter((best) => best.helped);
  const underWay = begun.some((table) => table.daily === today);
  const daily = own.filter((best) => best.daily).sort((a, b) => b.at - a.at);
  const free = own.filter((best) => !best.daily).sort((a, b) => b.score - a.score);
  const setUp = (best: Best) =>
    [...describeOptions(info, best.options), best.edition].filter(Boolean).join(" · ");
  return (
    <Page title={t("ui.daily")} width="narrow">
      <div class="stack">
        <div class="card poster">
          <Cover game={game} />
          <div class="stack">
            <p class="eyebrow">
              {t(`${game}.title`)} · {dateOf(today)}
            </p>
            <h1>{t("ui.daily")}</h1>
            <p class="soft">{t("ui.daily.help")}</p>
            {task.problem}
            {begun.map(({ id, daily }) => (
              <LinkButton
                key={id}
                kind={daily === today ? "primary" : "plain"}
                size={daily === today ? "large" : "normal"}
                href={`/t/${id}`}
              >
                {daily === today
                  ? t("ui.daily.resume")
                  : t("ui.daily.resume.of", { date: dateOf(daily ?? today) })}
              </LinkButton>
            ))}
            <Button
              kind={underWay ? "plain" : "primary"}
              size={underWay ? "normal" : "large"}
              icon="calendar"
              disabled={task.busy}
              onClick={() => task.run(start)}
            >
              {t(underWay ? "ui.daily.again" : "ui.daily.play")}
            </Button>
            <LinkButton kind="quiet" href={`/new/${game}?players=1`}>
              {t("ui.daily.free")}
            </LinkButton>
          </div>
        </div>
        <Scores
          title={t("ui.bests.daily")}
          bests={daily}
          label={(best) => dateOf(best.daily ?? today)}
        />
        <Scores title={t("ui.bests")} bests={free} label={setUp} />
        {helped.length > 0 && (
          <Scores
            title={t("ui.bests.helped")}
            bests={helped}
            label={(best) => (best.daily ? dateOf(best.daily) : setUp(best))}
          />
        )}
      </div>
    </Page>
  );
}

function Scores(props: { title: string; bests: Best[]; label(best: Best): string }) {
  const label = (best: Best) => props.label(best) || t("ui.edition.standard");
  return (
    <section class="card panel">
      <h2>{props.title}</h2>
      {props.bests.length === 0 && <p class="soft">{t("ui.bests.none")}</p>}
      <dl class="parts">
        {props.bests.map((best) => (
          <div key={best.table}>
            <dt>
              {best.deleted ? label(best) : <a href={`/replay/${best.table}`}>{label(best)}</a>}
            </dt>
            <dd>{best.score}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
