import { useState } from "preact/hooks";
import { randomId, site } from "../api/http";
import { HAS_SERVER } from "../api/transport";
import type { Json } from "../games/contract";
import { t } from "../i18n";
import { navigate } from "../router";
import { CopyLink } from "../table/Invite";
import { announce, Button, Dialog, type IconName } from "../ui";
import type { useTask } from "../ui/useTask";
import { type About, downloadReply } from "./api";
import { draftOf } from "./drafts";
import {
  alike,
  freeName,
  pack,
  readEdition,
  type Saved,
  sameName,
  savedEditions,
} from "./editions";
import { isStowed, shelve, stowed } from "./shelf";
import { Training } from "./Training";
import { Trial } from "./Trial";

export const SHARED = "#edition=";
export const LONGEST_NAME = 60;

interface Props {
  about: About;
  /** The game's options that choose the sheets that are open. */
  options: Json;
  disabled: boolean;
  task: ReturnType<typeof useTask>;
}

/** What can be done with the draft. The server first checks it as it now is. */
export function EditActions({ about, options, disabled, task }: Props) {
  const { game } = about;
  const draft = draftOf(about);
  const [link, setLink] = useState<string | null>(null);
  const [job, setJob] = useState<"test" | "train" | null>(null);
  const [namesake, setNamesake] = useState<Saved | null>(null);

  const saved = savedEditions(game);
  const typed = String(draft.value.edition.name).trim();
  const name = typed || freeName(saved, t("box.edit.untitled"), LONGEST_NAME);
  const edition = { ...draft.value.edition, name };
  const isSaved = saved.some(({ id, data }) => alike(data, edition) && isStowed(id));
  const spareName = freeName(saved, name, LONGEST_NAME);

  async function keep(id: string, chosenName: string) {
    const named = { ...edition, name: chosenName };
    setNamesake(null);
    shelve("edition", game, id, { edition: named });
    draft.note({ edition: named, of: id });
    if (await stowed(id)) announce(t("box.edit.saved"));
  }

  function save() {
    const namesakes = saved.filter(({ data }) => sameName(String(data.name), name));
    const own = namesakes.find(({ id, data }) => id === draft.value.of || alike(data, edition));
    if (!own && namesakes[0]) return setNamesake(namesakes[0]);
    return keep(own?.id ?? randomId(), name);
  }

  function action(icon: IconName, key: string, run: () => unknown) {
    const checked = async () => {
      await readEdition(game, new File([JSON.stringify(edition)], name));
      await run();
    };
    return (
      <Button
        kind={icon === "play" ? "primary" : "plain"}
        size="small"
        icon={icon}
        disabled={disabled}
        onClick={() => task.run(checked)}
      >
        {t(key)}
      </Button>
    );
  }

  const go = (page: string) => () => navigate(`/${page}/${game}`, { state: { edition, options } });
  return (
    <>
      {action("check", isSaved ? "box.edit.saved" : "box.edit.save", save)}
      {action("download", "box.edit.file", () =>
        downloadReply(`/api/box/${game}/edition.toml`, { edition }, `${name}.toml`),
      )}
      {action("copy", "box.edit.share", async () =>
        setLink(`${(await site()).address}/edit/${game}${SHARED}${await pack(edition)}`),
      )}
      {HAS_SERVER && action("chart", "box.test", () => setJob("test"))}
      {HAS_SERVER && action("bot", "box.train", () => setJob("train"))}
      {action("print", "box.edit.print", go("print"))}
      {action("play", "box.edit.play", go("new"))}
      {job === "train" && <Training {...{ game, edition, options }} onClose={() => setJob(null)} />}
      {job === "test" && (
        <Trial
          game={game}
          edition={edition}
          original={saved.find(({ id }) => id === draft.value.of)?.data ?? null}
          onClose={() => setJob(null)}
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
      {namesake && (
        <Dialog title={t("box.edit.taken", { name })} onClose={() => setNamesake(null)}>
          <div class="stack">
            <Button kind="primary" onClick={() => task.run(() => keep(randomId(), spareName))}>
              {t("box.edit.taken.both", { name: spareName })}
            </Button>
            <Button kind="danger" onClick={() => task.run(() => keep(namesake.id, name))}>
              {t("box.edit.taken.replace")}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
