import { useState } from "preact/hooks";
import { Refusal, reasonOf } from "../api/http";
import type { Message } from "../games/contract";
import { t } from "../i18n";
import { Button, Dialog } from "../ui";
import { FileButton } from "../ui/Field";
import type { About } from "./api";
import { type Draft, draftOf, isUnsaved, unnamed } from "./drafts";
import { readEdition, savedEditions } from "./editions";
import { Problems } from "./Frame";
import { Shelved } from "./Shelved";

interface Props {
  about: About;
  onOpen(draft: Draft): void;
  onClose(): void;
}

/** Start from the built-in edition, a saved one, a draft that was set aside, or a file. */
export function OpenEdition({ about, onOpen, onClose }: Props) {
  const { game } = about;
  const [problems, setProblems] = useState<Message[]>([]);
  const saved = savedEditions(game).map((one) => ({
    ...one,
    value: { edition: one.data, of: one.id },
  }));
  const drafts = draftOf(about)
    .others.filter((one) => isUnsaved(about, one))
    .map((one) => ({ ...one, name: String(one.value.edition.name) || t("box.edit.untitled") }));

  function open(id: string) {
    const chosen = [...saved, ...drafts].find((one) => one.id === id);
    if (chosen) onOpen(chosen.value);
  }

  const read = (file: File) =>
    readEdition(game, file).then(
      (edition) => onOpen({ edition }),
      (error) => setProblems(error instanceof Refusal ? error.problems : [reasonOf(error)]),
    );
  return (
    <Dialog title={t("box.edit.open")} onClose={onClose}>
      <div class="stack">
        <Button onClick={() => onOpen({ edition: unnamed(about) })}>
          {t("box.edit.standard")}
        </Button>
        <FileButton accept=".toml,.json,.txt" onFile={read}>
          {t("box.edit.upload")}
        </FileButton>
        <Problems problems={problems} />
        <Shelved
          title={t("box.edit.editions")}
          kind="edition"
          game={game}
          items={saved}
          onOpen={open}
        />
        <Shelved
          title={t("box.edit.drafts")}
          kind="draft"
          game={game}
          items={drafts}
          onOpen={open}
        />
      </div>
    </Dialog>
  );
}
