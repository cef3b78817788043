import { get, site } from "../api/http";
import type { GameInfo, Site, TableList } from "../api/schema";
import { HAS_SERVER } from "../api/transport";
import { Cover, hasOwnBoard } from "../games/registry";
import { has, language, t } from "../i18n";
import { loadWords } from "../i18n/words";
import { KeepLink } from "../keep/KeepLink";
import { aboutThisCopy } from "../offline/about";
import { LinkButton } from "../ui/Button";
import { Gem } from "../ui/Gem";
import { Icon } from "../ui/Icon";
import { GameLinks } from "./GameLinks";
import { Page } from "./Page";
import { isFinished, TableRows, useTables } from "./Tables";
import "./home.css";

interface Props {
  known: Site;
  /** Null in the offline app, whose first page does not wait for the engine. */
  list: TableList | null;
}

export async function prepare(): Promise<Props> {
  const [known, list] = await Promise.all([
    site(),
    HAS_SERVER ? get<TableList>("/api/tables") : null,
  ]);
  await loadWords(...known.games.map(({ name }) => name).filter((name) => !has(`${name}.title`)));
  return { known, list };
}

export default function Home({ known, list }: Props) {
  const { tables, forget, more } = useTables(list);
  const open = tables.filter((table) => !isFinished(table));
  const finished = tables.filter(isFinished);
  const welcome = open.length === 0;
  const join = (
    <LinkButton size="small" icon="people" href="/join">
      {t("ui.join")}
    </LinkButton>
  );
  return (
    <Page tools={HAS_SERVER && join}>
      <div class={welcome ? "hero" : "hero hero-short"}>
        {welcome && <Necklace />}
        <h1>{t("ui.home.title")}</h1>
        {welcome && <p class="soft">{t("ui.home.lead")}</p>}
      </div>
      <TableRows title={t("ui.home.unfinished")} tables={open} onForget={forget} folded={3} />
      <ul class="games bare">
        {known.games.map((game) => (
          <GameCard key={game.name} game={game} />
        ))}
      </ul>
      <TableRows title={t("ui.home.finished")} tables={finished} onForget={forget} folded={6} />
      <footer class="home-foot">
        <div class="row">
          {more}
          <LinkButton size="small" icon="play" href="/replay">
            {t("ui.replay.open")}
          </LinkButton>
          <LinkButton size="small" icon="chart" href="/progress">
            {t("ui.progress")}
          </LinkButton>
          {HAS_SERVER && (
            <LinkButton size="small" icon="crown" href="/club">
              {t("ui.club")}
            </LinkButton>
          )}
          <KeepLink />
        </div>
        <p>
          {t("ui.home.unofficial", { version: known.version })}{" "}
          {language.value !== "en" && t("ui.settings.translated")}
          {aboutThisCopy.value.map((key) => ` ${t(key)}`)}
        </p>
      </footer>
    </Page>
  );
}

function Necklace() {
  return (
    <svg class="necklace" viewBox="0 0 360 60" aria-hidden="true">
      <path d="M0 6q180 56 360 0" fill="none" stroke="var(--brass)" stroke-width="1.5" />
      <Gem x={62} y={22} size={20} colour="yellow" cut="square" />
      <Gem x={116} y={31} size={30} colour="red" cut="heart" />
      <Gem x={180} y={34} size={46} colour="purple" />
      <Gem x={244} y={30} size={32} colour="blue" cut="pear" />
      <Gem x={298} y={22} size={22} colour="green" cut="emerald" />
    </svg>
  );
}

function GameCard({ game }: { game: GameInfo }) {
  const { name } = game;
  const title = t(`${name}.title`);
  return (
    <li class="card game" data-game={name}>
      <a href={`/new/${name}`} tabIndex={-1}>
        <span class="sr-only">{title}</span>
        <Cover game={name} />
      </a>
      <div class="game-body">
        <h2>{title}</h2>
        <p class="game-players">
          <Icon name="people" />{" "}
          {t("ui.players.range", { low: game.min_players, high: game.max_players })}
          {game.min_players === 1 && <a href={`/daily/${name}`}>{t("ui.daily")}</a>}
        </p>
        <p class="game-tagline">{has(`${name}.tagline`) && t(`${name}.tagline`)}</p>
        <div class="game-actions">
          <LinkButton kind="primary" href={`/new/${name}`} label={t("ui.play.game", { title })}>
            {t("ui.play")}
          </LinkButton>
          {hasOwnBoard(name) && (
            <LinkButton href={`/learn/${name}`} label={t("ui.learn.game", { title })}>
              {t("ui.learn")}
            </LinkButton>
          )}
        </div>
        <GameLinks game={name} />
      </div>
    </li>
  );
}
