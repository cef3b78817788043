import { useEffect, useState } from "preact/hooks";
import { get, Refusal } from "../api/http";
import type { TableSummary } from "../api/schema";
import { addCatalogue, fromFiles, t } from "../i18n";
import { loadWords } from "../i18n/words";
import { Page } from "../pages/Page";
import { Replay } from "../replay/useReplay";
import { Button, LinkButton } from "../ui";
import { useTask } from "../ui/useTask";
import { Findings } from "./Findings";
import { fetchReview, keptReview } from "./fetch";
import "./review.css";

const WORDS = fromFiles(import.meta.glob("./messages/*.json"));

export async function prepare({ id }: { id?: string }) {
  await Promise.all([addCatalogue(WORDS), loadWords("table")]);
  const table = id && (await get<TableSummary>(`/api/tables/${id}`));
  if (table && table.status !== "over" && !table.hints)
    throw new Refusal({ key: "table.hints_off" });
  const replay = await Replay.ofPage(id);
  if (!replay) throw new Refusal({ key: "review.nothing" });
  return { replay };
}

export default function ReviewPage({ replay }: { replay: Replay }) {
  const record = replay.head.record ?? "";
  const [done, setDone] = useState(0);
  const [review, setReview] = useState(keptReview(record));
  const [tries, setTries] = useState(0);
  const task = useTask();
  useEffect(() => {
    if (review) return;
    const leaving = new AbortController();
    setDone(0);
    void task.run(async () => setReview(await fetchReview(record, setDone, leaving.signal)));
    return () => leaving.abort();
  }, [replay, tries]);

  const title = `${t("ui.review")} · ${t(`${replay.head.game}.title`)}`;
  return (
    <Page title={title}>
      <div class="review-head">
        <h1>{title}</h1>
        {typeof replay.source === "string" && (
          <LinkButton size="small" icon="back" href={`/t/${replay.source}`}>
            {t("replay.to_game")}
          </LinkButton>
        )}
        <Button size="small" icon="play" onClick={() => replay.openIn("replay")}>
          {t("ui.replay")}
        </Button>
      </div>
      {review ? (
        <Findings replay={replay} review={review} />
      ) : task.problem ? (
        <div class="card review-waiting">
          {task.problem}
          <Button kind="primary" onClick={() => setTries(tries + 1)}>
            {t("ui.error.retry")}
          </Button>
        </div>
      ) : (
        <label class="card review-waiting">
          {t("review.working")}
          <progress value={done} />
        </label>
      )}
    </Page>
  );
}
