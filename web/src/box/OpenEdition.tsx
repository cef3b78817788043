import { useState } from "preact/hooks";
import { Refusal, reasonOf } from "../api/http";
import type { Json, Message } from "../games/contract";
import { t } from "../i18n";
import { Button, Dialog } from "../ui";
import { FileButton } from "../ui/Field";
import type { About } from "./api";
import { forgetEdition, readEdition, savedEditions } from "./editions";
import { Problems } from "./Frame";

interface Props {
  about: About;
  onOpen(edition: Json): void;
  onClose(): void;
}

/** Start from the built-in edition, a saved one or a file. */
export function OpenEdition({ about: { game, standard }, onOpen, onClose }: Props) {
  const [problems, setProblems] = useState<Message[]>([]);
  const [doomed, setDoomed] = useState<string | null>(null);
  const open = (file: File) =>
    readEdition(game, file).then(onOpen, (error) =>
      setProblems(error instanceof Refusal ? error.problems : [reasonOf(error)]),
    );
  return (
    <Dialog title={t("box.edit.open")} onClose={onClose}>
      <div class="stack">
        <Button onClick={() => onOpen({ ...standard, name: "" })}>{t("box.edit.standard")}</Button>
        {savedEditions(game).map(({ name, data }) => (
          <div key={name} class="box-saved">
            <Button icon="pencil" onClick={() => onOpen(data)}>
              {name}
            </Button>
            {doomed === name ? (
              <Button kind="danger" onClick={() => forgetEdition(game, name)}>
                {t("box.edit.forget.sure")}
              </Button>
            ) : (
              <Button
                icon="trash"
                label={t("box.edit.forget", { name })}
                onClick={() => setDoomed(name)}
              />
            )}
          </div>
        ))}
        <FileButton accept=".toml,.json,.txt" onFile={open}>
          {t("box.edit.upload")}
        </FileButton>
        <Problems problems={problems} placed />
      </div>
    </Dialog>
  );
}
