import type { ComponentChildren } from "preact";
import { sentence } from "../api/http";
import type { Json, Message } from "../games/contract";
import { t } from "../i18n";
import { GameLinks } from "../pages/GameLinks";
import { Page } from "../pages/Page";
import { Choice } from "../ui/Field";
import { alike, savedEditions } from "./editions";
import { svgAddress } from "./printing";
import { shelfProblems } from "./shelf";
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
        <Problems problems={shelfProblems.value} />
        {children}
        <GameLinks game={game} />
      </div>
    </Page>
  );
}

export function Problems({ problems }: { problems: Message[] }) {
  return (
    <div role="alert" class="box-problems">
      {problems.map((problem, i) => (
        <p key={i} class="problem">
          {sentence(withoutFile(problem))}
        </p>
      ))}
    </div>
  );
}

/** A page as the server drew it. As an image it can run nothing. */
export function Picture({ title, svg }: { title: string; svg: string }) {
  return <img class="box-picture" alt={title} src={svgAddress(svg)} />;
}

interface EditionChoiceProps {
  game: string;
  /** Null for the built-in one. */
  value: Json | null;
  /** `id` is that of a saved one. */
  onChange(edition: Json | null, id?: string): void;
}

export function EditionChoice({ game, value, onChange }: EditionChoiceProps) {
  const listed: { name: string; data: Json | null; id?: string }[] = [
    { name: t("ui.edition.standard"), data: null },
    ...savedEditions(game),
  ];
  if (value && !listed.some(({ data }) => alike(data, value))) {
    listed.push({ name: String(value.name || t("ui.edition.own")), data: value });
  }
  return (
    <Choice
      label={t("ui.edition")}
      value={listed.findIndex(({ data }) => alike(data, value))}
      choices={listed.map(({ name }, i) => [i, name] as const)}
      onChange={(i) => onChange(listed[i]?.data ?? null, listed[i]?.id)}
    />
  );
}
