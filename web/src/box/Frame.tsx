import type { ComponentChildren } from "preact";
import { sentence } from "../api/http";
import type { Json, Message } from "../games/contract";
import { t } from "../i18n";
import { GameLinks } from "../pages/GameLinks";
import { Page } from "../pages/Page";
import { Choice } from "../ui/Field";
import { savedEditions } from "./editions";
import { withoutFile } from "./words";
import "./box.css";
import "./controls.css";
import "./sums.css";

interface FrameProps {
  game: string;
  page: "pad" | "print" | "edit";
  /** Buttons beside the heading. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Frame({ game, page, actions, children }: FrameProps) {
  const title = t(`box.${page}.title`);
  return (
    <Page title={`${title} · ${t(`${game}.title`)}`}>
      <div class={`stack box box-${page}`}>
        <header class="box-head">
          <h1>
            <small>{t(`${game}.title`)}</small> {title}
          </h1>
          <div class="row">{actions}</div>
        </header>
        {children}
        <GameLinks game={game} />
      </div>
    </Page>
  );
}

export function Problems({ problems, placed }: { problems: Message[]; placed: boolean }) {
  return (
    <div role="alert" class="box-problems">
      {problems.map((problem, i) => (
        <p key={i} class="problem">
          {sentence(withoutFile(problem, placed))}
        </p>
      ))}
    </div>
  );
}

/** A page as the server drew it. As an image it can run nothing. */
export function Picture({ title, svg }: { title: string; svg: string }) {
  return (
    <img class="box-picture" alt={title} src={`data:image/svg+xml,${encodeURIComponent(svg)}`} />
  );
}

interface EditionChoiceProps {
  game: string;
  /** Null for the built-in one. */
  value: Json | null;
  onChange(edition: Json | null): void;
}

export function EditionChoice({ game, value, onChange }: EditionChoiceProps) {
  const listed = [{ name: t("ui.edition.standard"), data: null }, ...savedEditions(game)];
  const isChosen = (one: { data: Json | null }) =>
    JSON.stringify(one.data) === JSON.stringify(value);
  if (value && !listed.some(isChosen)) {
    listed.push({ name: String(value.name || t("ui.edition.own")), data: value });
  }
  return (
    <Choice
      label={t("ui.edition")}
      value={listed.findIndex(isChosen)}
      choices={listed.map(({ name }, i) => [i, name] as const)}
      onChange={(i) => onChange(listed[i]?.data ?? null)}
    />
  );
}
