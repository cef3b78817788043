import { Refusal } from "../api/http";
import { Cover, hasOwnBoard } from "../games/registry";
import { language, t } from "../i18n";
import { LinkButton } from "../ui";
import { Page } from "./Page";
import "./rules.css";
import "./cards.css";

/** The project's own pages, turned into HTML by the build. */
const PAGES = import.meta.glob<string>("../../../docs/games/*.md", { import: "default" });

export async function prepare({ game }: { game: string }) {
  const load = PAGES[`../../../docs/games/${game}.md`];
  if (!load) throw new Refusal({ key: "ui.error.no_rules" });
  return { html: await load() };
}

export default function Rules({ game, html }: { game: string; html: string }) {
  return (
    <Page title={t(`${game}.title`)} width="text">
      <div class="card poster rules">
        <Cover game={game} />
        <div class="stack">
          <div class="row">
            <LinkButton kind="primary" href={`/new/${game}`}>
              {t("ui.play")}
            </LinkButton>
            {hasOwnBoard(game) && (
              <LinkButton href={`/learn/${game}`}>{t("ui.learn.long")}</LinkButton>
            )}
          </div>
          {language.value !== "en" && <p class="notice">{t("ui.rules.english")}</p>}
          <article lang="en" dangerouslySetInnerHTML={{ __html: html }} />
        </div>
      </div>
    </Page>
  );
}
