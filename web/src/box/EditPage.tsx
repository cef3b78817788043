/** The edition editor. The draft is on the shelf, and the server checks and pictures it. */

import { useState } from "preact/hooks";
import { Refusal, reasonOf, sentence } from "../api/http";
import type { Json, Message } from "../games/contract";
import { has, language, t } from "../i18n";
import { forgetFragment, here } from "../router";
import { Button, Icon } from "../ui";
import { useTask } from "../ui/useTask";
import { type About, loadAbout, moduleOf, type Pictures, useAnswer } from "./api";
import type { Section } from "./contract";
import { Picks } from "./controls";
import { draftOf, openDraft } from "./drafts";
import { EditActions, LONGEST_NAME, SHARED } from "./EditActions";
import { readEdition, unpack } from "./editions";
import { Frame, Picture, Problems } from "./Frame";
import { openItem } from "./kept";
import { isWithin, type Mistake, Mistakes, placed } from "./mistakes";
import { OpenEdition } from "./OpenEdition";

const EDITORS = import.meta.glob<Section[]>("../games/*/box/editor.tsx", { import: "default" });

export async function prepare({ game }: { game: string }) {
  const [about, sections] = await Promise.all([loadAbout(game), moduleOf(EDITORS, game)]);
  let linkProblems: Message[] = [];
  let setAside = false;
  openItem("draft", game);
  if (here().hash.startsWith(SHARED)) {
    try {
      const file = await unpack(here().hash.slice(SHARED.length));
      setAside = openDraft(about, { edition: await readEdition(game, file) });
      forgetFragment();
    } catch (error) {
      linkProblems = error instanceof Refusal ? error.problems : [reasonOf(error)];
    }
  }
  return { about, sections, linkProblems, setAside };
}

interface Props {
  about: About;
  sections: [Section, ...Section[]];
  linkProblems: Message[];
  setAside: boolean;
}

const sheetsOf = (section: Section, edition: Json) =>
  (edition[section.sheets?.key ?? ""] ?? []) as { name: string }[];

/**
 * The server's messages are written for a file. The screen's own are `<game>.box.fix.<cause>`, or
 * for a cause that any value may have, `<game>.box.fix.<its place's last key>`.
 */
function inOwnWords(game: string, sections: Section[], edition: Json, problem: Message) {
  const found = placed(problem);
  const tab = sections.findIndex(({ holds }) => found && isWithin(found.path, holds));
  const section = sections[tab];
  if (!found || !section) return [];
  const { path, cause } = found;
  const named = cause.key.startsWith("core.") ? path.at(-1) : cause.key.split(".").at(-1);
  const key = `${game}.box.fix.${named}`;
  const said = sentence(has(key) ? { ...cause, key } : cause);
  const where = section.where?.(path, edition);
  const words = where ? t("box.problem", { place: where, cause: said }) : said;
  const page = section.sheets ? Number(path[1]) : undefined;
  return [{ path, cause, words, tab, page } satisfies Mistake & Json];
}

export default function EditPage({ about, sections, linkProblems, ...start }: Props) {
  const { game } = about;
  const draft = draftOf(about);
  const { edition } = draft.value;
  const [tab, setTab] = useState(0);
  const [pages, setPages] = useState<Record<number, number>>({});
  const [isOpening, setOpening] = useState(false);
  const [setAside, noteAside] = useState(start.setAside);
  const task = useTask();

  const pageOf = (section: Section) => {
    const last = section.sheets ? sheetsOf(section, edition).length - 1 : Infinity;
    return Math.min(pages[sections.indexOf(section)] ?? 0, last);
  };
  const section = sections[tab] ?? sections[0];
  const options = Object.fromEntries(
    sections.flatMap((one) =>
      one.sheets ? [[one.sheets.option, sheetsOf(one, edition)[pageOf(one)]?.name.trim()]] : [],
    ),
  );
  const { answer, problems, fresh } = useAnswer<Pictures>(
    `/api/box/${game}/pictures`,
    { edition, parts: [section.part], first: pageOf(section), language: language.value },
    150,
  );
  const read = problems.map((problem) => inOwnWords(game, sections, edition, problem));
  const mistakes = read.flat();
  const others = problems.filter((_, i) => read[i]?.length === 0);
  const [first] = mistakes;

  function showFirst() {
    if (!first) return;
    setTab(first.tab);
    if (first.page !== undefined) setPages({ ...pages, [first.tab]: first.page });
    setTimeout(() => document.querySelector(".box-said")?.scrollIntoView({ block: "end" }), 50);
  }

  const actions = (
    <>
      <Button size="small" icon="upload" onClick={() => setOpening(true)}>
        {t("box.edit.open")}
      </Button>
      <EditActions {...{ about, options, task }} disabled={mistakes.length > 0} />
    </>
  );
  return (
    <Frame game={game} page="edit" actions={actions}>
      {task.problem}
      <Problems problems={linkProblems} />
      {setAside && <p class="notice">{t("box.edit.set_aside")}</p>}
      <input
        class="input box-name"
        aria-label={t("box.edit.name")}
        placeholder={t("box.edit.untitled")}
        maxLength={LONGEST_NAME}
        value={String(edition.name)}
        onInput={({ currentTarget: { value } }) =>
          draft.change((next) => Object.assign(next.edition, { name: value }), "name")
        }
      />
      <Mistakes.Provider value={mistakes}>
        <div class="box-top">
          <Picks
            class="box-tabs"
            label={t("box.edit.title")}
            choices={sections.map(({ label, holds }, value) => ({
              value,
              label: t(label),
              at: holds,
            }))}
            chosen={tab}
            onPick={setTab}
          />
          <Button
            icon="undo"
            label={t("box.undo")}
            disabled={!draft.canUndo}
            onClick={draft.undo}
          />
          {first ? (
            <button type="button" class="box-status" onClick={showFirst}>
              <span>{first.words}</span> <Icon name="next" />
            </button>
          ) : (
            <p class="box-status" data-unsure={others.length > 0 || undefined}>
              <span>{others[0] ? sentence(others[0]) : t("box.edit.valid")}</span>
            </p>
          )}
        </div>
        <div class="box-columns">
          <div class="stack">
            <section.Form
              key={`${draft.id} ${tab}`}
              terms={about.terms}
              edition={edition}
              change={(edit, stroke) => draft.change((next) => edit(next.edition), stroke)}
              page={pageOf(section)}
              turnTo={(page) => setPages((before) => ({ ...before, [tab]: page }))}
            />
          </div>
          <figure class="box-side" aria-busy={(!fresh && problems.length === 0) || undefined}>
            {answer?.pages[0] && <Picture {...answer.pages[0]} />}
            <figcaption>{t(first ? "box.edit.stale" : "box.edit.prints")}</figcaption>
            <Problems problems={others} />
          </figure>
        </div>
      </Mistakes.Provider>
      {isOpening && (
        <OpenEdition
          about={about}
          onOpen={(opened) => {
            noteAside(openDraft(about, opened));
            setPages({});
            setOpening(false);
          }}
          onClose={() => setOpening(false)}
        />
      )}
    </Frame>
  );
}
