import { useState } from "preact/hooks";
import { language, t } from "../i18n";
import { Button } from "../ui";
import { type Kind, shelve } from "./shelf";

interface Props {
  title: string;
  kind: Kind;
  game: string;
  items: { id: string; name: string; at: number }[];
  onOpen(id: string): void;
}

/** Items of the shelf, each to open or to delete. */
export function Shelved({ title, kind, game, items, onOpen }: Props) {
  const [doomed, setDoomed] = useState<string | null>(null);
  const dates = new Intl.DateTimeFormat(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  if (items.length === 0) return null;
  return (
    <section class="stack" aria-label={title}>
      <h3>{title}</h3>
      {items.map(({ id, name, at }) => (
        <div key={id} class="box-saved" data-means={id}>
          <Button onClick={() => onOpen(id)}>
            {name} {at > 0 && <small>{dates.format(at)}</small>}
          </Button>
          {doomed === id ? (
            <Button kind="danger" onClick={() => shelve(kind, game, id, null)}>
              {t("box.forget.sure")}
            </Button>
          ) : (
            <Button icon="trash" label={t("box.forget", { name })} onClick={() => setDoomed(id)} />
          )}
        </div>
      ))}
    </section>
  );
}
