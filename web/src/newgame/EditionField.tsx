import type { GameInfo } from "../api/schema";
import { readEdition, savedEditions } from "../box/editions";
import type { Json } from "../games/contract";
import { has, t } from "../i18n";
import { Choice, FileButton } from "../ui/Field";
import { useTask } from "../ui/useTask";

/** An edition's data, a built-in one's name, or null for the standard one. */
export type Edition = Json | string | null;

export const suggestedEdition = ({ suggested }: GameInfo): Edition =>
  suggested === "standard" ? null : suggested;

const builtInName = (name: string) => (has(`ui.edition.${name}`) ? t(`ui.edition.${name}`) : name);

interface Props {
  info: GameInfo;
  edition: Edition;
  /** Rejects an edition that cannot be played. */
  onChange(edition: Edition): Promise<void>;
}

export function EditionField({ info, edition, onChange }: Props) {
  const task = useTask();
  const listed: [Edition, string][] = [
    [null, t("ui.edition.standard")],
    ...info.editions.slice(1).map((name): [Edition, string] => [name, builtInName(name)]),
    ...savedEditions(info.name).map(({ name, data }): [Edition, string] => [data, name]),
  ];
  const isChosen = ([other]: [Edition, string]) =>
    JSON.stringify(other) === JSON.stringify(edition);
  if (!listed.some(isChosen))
    listed.push([edition, String((edition as Json).name || t("ui.edition.own"))]);
  return (
    <>
      <Choice
        label={t("ui.edition")}
        help={t("ui.edition.help")}
        value={listed.findIndex(isChosen)}
        choices={listed.map(([, label], i) => [i, label] as const)}
        onChange={(i) => task.run(() => onChange(listed[i]?.[0] ?? null))}
      />
      <div class="row">
        <FileButton
          accept=".toml,.json"
          onFile={(file) => task.run(async () => onChange(await readEdition(info.name, file)))}
        >
          {t("ui.edition.file")}
        </FileButton>
      </div>
      {task.problem}
    </>
  );
}
