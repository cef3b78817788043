import { useEffect, useState } from "preact/hooks";
import { Refusal } from "../api/http";
import { Cover, hasOwnBoard } from "../games/registry";
import { language, t } from "../i18n";
import { Page } from "../pages/Page";
import { LinkButton } from "../ui";
import { loadRules, type Rules } from "./pages";
import "./rules.css";
import "../pages/cards.css";

export async function prepare({ game }: { game: string }) {
  const first = await loadRules(game, language.peek());
  if (!first) throw new Refusal({ key: "ui.error.no_rules" });
  return { first };
}

export default function RulesPage({ game, first }: { game: string; first: Rules }) {
  const [rules, setRules] = useState(first);
  const wanted = language.value;
  useEffect(() => {
    void loadRules(game, wanted)
      .catch(() => null)
      .then((found) => found && wanted === language.peek() && setRules(found));
  }, [wanted]);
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
          {wanted !== "en" && (
            <p class="notice">
              {t(rules.language === "en" ? "ui.rules.english" : "ui.rules.translated")}
            </p>
          )}
          <article lang={rules.language} dangerouslySetInnerHTML={{ __html: rules.play }} />
          {rules.reference && (
            <details>
              <summary>{t("ui.rules.reference")}</summary>
              <article lang="en" dangerouslySetInnerHTML={{ __html: rules.reference }} />
            </details>
          )}
        </div>
      </div>
    </Page>
  );
}
