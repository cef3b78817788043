/** The edition editor. The draft stays in this browser, and the server checks and pictures it. */

import { useState } from "preact/hooks";
import { Refusal, reasonOf, site } from "../api/http";
import type { Json, Message } from "../games/contract";
import { language, t } from "../i18n";
import { navigate } from "../router";
import { CopyLink } from "../table/Invite";
import { announce, Button, Dialog } from "../ui";
import { useTask } from "../ui/useTask";
import { type About, downloadReply, loadAbout, moduleOf, type Pictures, useAnswer } from "./api";
import type { Section } from "./contract";
import { Picks } from "./controls";
import { pack, readEdition, savedEditions, saveEdition, unpack } from "./editions";
import { Frame, Picture, Problems } from "./Frame";
import { kept } from "./kept";
import { OpenEdition } from "./OpenEdition";

const EDITORS = import.meta.glob<Section[]>("../games/*/box/editor.tsx", { import: "default" });
const SHARED = "#edition=";

function draftOf({ game, standard }: About) {
  return kept<Json>(`edit.${game}`, { ...standard, name: "" });
}

export async function prepare({ game }: { game: string }) {
  const [about, sections] = await Promise.all([loadAbout(game), moduleOf(EDITORS, game)]);
  let linkProblems: Message[] = [];
  if (location.hash.startsWith(SHARED)) {
    try {
      const file = await unpack(location.hash.slice(SHARED.length));
      draftOf(about).replace(await readEdition(game, file));
      history.replaceState(null, "", location.pathname);
    } catch (error) {
      linkProblems = error instanceof Refusal ? error.problems : [reasonOf(error)];
    }
  }
  return { about, sections, linkProblems };
}

interface Props {
  about: About;
  sections: [Section, ...Section[]];
  linkProblems: Message[];
}

export default function EditPage({ about, sections, linkProblems }: Props) {
  const { game } = about;
  const draft = draftOf(about);
  const [{ tab, page }, show] = useState({ tab: 0, page: 0 });
  const [isOpening, setOpening] = useState(false);
  const [link, setLink] = useState<string | null>(null);
  const task = useTask();

  const { Form, part } = sections[tab] ?? sections[0];
  const name = String(draft.value.name).trim() || t("box.edit.untitled");
  const edition = { ...draft.value, name };
  const question = { edition, parts: [part], first: page, language: language.value };
  const { answer, problems, fresh } = useAnswer<Pictures>(
    `/api/box/${game}/pictures`,
    question,
    150,
  );
  const isSaved = savedEditions(game).some(
    ({ data }) => JSON.stringify(data) === JSON.stringify(edition),
  );

  /** A button that first has the server check the edition as it now is. */
  function action(
    icon: "check" | "download" | "copy" | "print" | "play",
    key: string,
    run: () => unknown,
  ) {
    const checked = async () => {
      await readEdition(game, new File([JSON.stringify(edition)], name));
      await run();
    };
    return (
      <Button
        kind={icon === "play" ? "primary" : "plain"}
        size="small"
        icon={icon}
        disabled={problems.length > 0}
        onClick={() => task.run(checked)}
      >
        {t(key)}
      </Button>
    );
  }

  const actions = (
    <>
      <Button size="small" icon="upload" onClick={() => setOpening(true)}>
        {t("box.edit.open")}
      </Button>
      {action("check", isSaved ? "box.edit.saved" : "box.edit.save", () => {
        saveEdition(game, { name, data: edition });
        announce(t("box.edit.saved"));
      })}
      {action("download", "box.edit.file", () =>
        downloadReply(`/api/box/${game}/edition.toml`, { edition }, `${name}.toml`),
      )}
      {action("copy", "box.edit.share", async () =>
        setLink(`${(await site()).address}/edit/${game}${SHARED}${await pack(edition)}`),
      )}
      {action("print", "box.edit.print", () => navigate(`/print/${game}`, { state: { edition } }))}
      {action("play", "box.edit.play", () => navigate(`/new/${game}`, { state: { edition } }))}
    </>
  );

  return (
    <Frame game={game} page="edit" actions={actions}>
      {task.problem}
      <Problems problems={linkProblems} placed />
      <input
        class="input box-name"
        aria-label={t("box.edit.name")}
        placeholder={t("box.edit.untitled")}
        maxLength={60}
        value={String(draft.value.name)}
        onInput={({ currentTarget: { value } }) =>
          draft.change((next) => Object.assign(next, { name: value }), "name")
        }
      />
      <div class="box-top">
        <Picks
          class="box-tabs"
          label={t("box.edit.title")}
          choices={sections.map(({ label }, value) => ({ value, label: t(label) }))}
          chosen={tab}
          onPick={(next) => show({ tab: next, page: 0 })}
        />
        <Button icon="undo" label={t("box.undo")} disabled={!draft.canUndo} onClick={draft.undo} />
      </div>
      <div class="box-columns">
        <div class="stack">
          <Form
            terms={about.terms}
            edition={draft.value}
            change={draft.change}
            page={page}
            turnTo={(next) => show({ tab, page: next })}
          />
        </div>
        <figure class="box-side" aria-busy={!fresh}>
          {answer?.pages[0] && <Picture {...answer.pages[0]} />}
          <figcaption>{t(problems.length > 0 ? "box.edit.stale" : "box.edit.valid")}</figcaption>
        </figure>
      </div>
      <div class="box-bottom">
        <Problems problems={problems.slice(0, 3)} placed />
      </div>
      {isOpening && (
        <OpenEdition
          about={about}
          onOpen={(opened) => {
            draft.replace(opened);
            show({ tab, page: 0 });
            setOpening(false);
          }}
          onClose={() => setOpening(false)}
        />
      )}
      {link && (
        <Dialog title={t("box.edit.share")} onClose={() => setLink(null)}>
          <div class="stack">
            <p>{t("box.edit.share.help")}</p>
            <CopyLink link={link} />
          </div>
        </Dialog>
      )}
    </Frame>
  );
}
