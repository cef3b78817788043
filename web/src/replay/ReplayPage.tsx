import { t } from "../i18n";
import { Page } from "../pages/Page";
import { Gem, Piece } from "../ui";
import { FileButton } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { Replay } from "./useReplay";
import { Viewer } from "./Viewer";
import "../pages/cards.css";
import "../table/sheets.css";
import "./replay.css";

export async function prepare({ id }: { id?: string }) {
  return { replay: await Replay.ofPage(id) };
}

/** Steps through a table's game, or through a record that is chosen or dropped here. */
export default function ReplayPage({ replay }: { replay?: Replay }) {
  const task = useTask();
  if (replay) return <Viewer replay={replay} />;
  const open = (file: File) => task.run(async () => (await Replay.open(file)).openIn("replay"));
  return (
    <Page title={t("ui.replay")} width="narrow">
      <section
        class="card lone"
        aria-label={t("ui.replay.open")}
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          const file = event.dataTransfer?.files[0];
          if (file) void open(file);
        }}
      >
        <Piece size={64}>
          <Gem colour="teal" cut="emerald" />
        </Piece>
        <h1>{t("ui.replay.open")}</h1>
        <p class="soft">{t("ui.replay.help")}</p>
        {task.problem}
        <FileButton kind="primary" accept=".json,application/json" onFile={open}>
          {t("ui.choose_file")}
        </FileButton>
      </section>
    </Page>
  );
}
