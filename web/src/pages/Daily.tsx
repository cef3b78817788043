/** The daily challenge and the best scores of a game that can be played alone. */

import { get, openTable } from "../api/http";
import type { Best, Bests, GameInfo, Site } from "../api/schema";
import { Cover } from "../games/registry";
import { language, t } from "../i18n";
import { loadWords } from "../i18n/words";
import { myName } from "../names";
import { describeOptions, findGame } from "../newgame/options";
import { navigate } from "../router";
import { Button, LinkButton } from "../ui";
import { useTask } from "../ui/useTask";
import { Page } from "./Page";
import "./cards.css";

interface Props {
  info: GameInfo;
  today: string;
  bests: Best[];
}

export async function prepare({ game }: { game: string }): Promise<Props> {
  // Asked afresh, since the date moves on while a page stays open.
  const known = await get<Site>("/api/site");
  const info = findGame(known, game);
  const [{ bests }] = await Promise.all([get<Bests>(`/api/games/${game}/bests`), loadWords(game)]);
  return { info, today: known.today, bests };
}

function dateOf(day: string): string {
  const format = new Intl.DateTimeFormat(language.value, { dateStyle: "long", timeZone: "UTC" });
  return format.format(new Date(day));
}

export default function Daily({ info, today, bests }: Props) {
  const game = info.name;
  const task = useTask();
  const start = async () =>
    navigate(await openTable({ game, daily: true, seats: [{ kind: "here", name: myName.value }] }));
  const daily = bests.filter((best) => best.daily).sort((a, b) => b.at - a.at);
  const free = bests.filter((best) => !best.daily).sort((a, b) => b.score - a.score);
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
            <Button
              kind="primary"
              size="large"
              icon="calendar"
              disabled={task.busy}
              onClick={() => task.run(start)}
            >
              {t("ui.daily.play")}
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
      </div>
    </Page>
  );
}

function Scores(props: { title: string; bests: Best[]; label(best: Best): string }) {
  return (
    <section class="card panel">
      <h2>{props.title}</h2>
      {props.bests.length === 0 && <p class="soft">{t("ui.bests.none")}</p>}
      <dl class="parts">
        {props.bests.map((best) => (
          <div key={best.table}>
            <dt>
              <a href={`/replay/${best.table}`}>{props.label(best) || t("ui.edition.standard")}</a>
            </dt>
            <dd>{best.score}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
