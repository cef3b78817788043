import { useState } from "preact/hooks";
import { save } from "../api/files";
import { sentence } from "../api/http";
import { HAS_SERVER } from "../api/transport";
import { t } from "../i18n";
import { Page } from "../pages/Page";
import { Button, Gem, Piece } from "../ui";
import { FileButton } from "../ui/Field";
import { useTask } from "../ui/useTask";
import { gather, type Outcome, takeIn } from "./file";
import "../pages/cards.css";
import "./keep.css";

export async function prepare() {
  if (HAS_SERVER) return {};
  return { lasting: (await navigator.storage?.persist?.().catch(() => false)) ?? false };
}

/** `lasting` says whether the browser has promised not to clear the offline app's storage. */
export default function KeepPage({ lasting }: { lasting?: boolean }) {
  const task = useTask();
  const [done, setDone] = useState(0);
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  function run(work: () => Promise<Outcome>) {
    if (task.busy) return;
    setOutcome(null);
    setDone(0);
    return task.run(async () => setOutcome(await work()));
  }

  async function saveAll() {
    const gathered = await gather(setDone);
    save(gathered.file, `gemtable-${new Date().toLocaleDateString("sv")}.json`);
    return gathered;
  }

  return (
    <Page title={t("ui.keep")} width="narrow">
      <section class="card lone keep">
        <Piece size={64}>
          <Gem colour="green" cut="emerald" />
        </Piece>
        <h1>{t("ui.keep")}</h1>
        <p>{t("ui.keep.lead")}</p>
        <div class="row">
          <Button kind="primary" icon="download" onClick={() => run(saveAll)}>
            {t("ui.keep.save")}
          </Button>
          <FileButton
            accept=".json,application/json"
            onFile={(file) => run(() => takeIn(file, setDone))}
          >
            {t("ui.keep.open")}
          </FileButton>
        </div>
        {task.busy && <progress aria-label={t("ui.keep.working")} value={done} />}
        {task.problem}
        <div role="status">{outcome && <Report {...outcome} />}</div>
        <p class="soft">{t("ui.keep.safe")}</p>
        {lasting !== undefined && (
          <p class="soft">{t(lasting ? "ui.keep.lasting" : "ui.keep.fleeting")}</p>
        )}
      </section>
    </Page>
  );
}

function Report({ counts, problems }: Outcome) {
  const worthSaying = Object.entries(counts).filter(([, count], i) => count > 0 || i === 0);
  return (
    <>
      <dl class="parts">
        {worthSaying.map(([name, count]) => (
          <div key={name}>
            <dt>{t(`ui.keep.${name}`)}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
      {problems.map((problem, i) => (
        <p key={i} class="problem">
          {sentence(problem)}
        </p>
      ))}
    </>
  );
}
