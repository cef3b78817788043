import { useEffect, useState } from "preact/hooks";
import { Refusal } from "../api/http";
import { addCatalogue, fromFiles, t } from "../i18n";
import { Page } from "../pages/Page";
import { Replay } from "../replay/useReplay";
import { useTask } from "../ui/useTask";
import { Findings } from "./Findings";
import { fetchReview, type Review } from "./fetch";
import "./review.css";

const WORDS = fromFiles(import.meta.glob("./messages/*.json"));

/** It reviews a table, or the record whose text the replay viewer left in the history's state. */
export async function prepare({ id }: { id?: string }) {
  await addCatalogue(WORDS);
  const record: unknown = history.state?.record;
  const source = id ?? (typeof record === "string" ? new Blob([record]) : undefined);
  if (source === undefined) throw new Refusal({ key: "review.nothing" });
  return { replay: await Replay.open(source) };
}

export default function ReviewPage({ replay }: { replay: Replay }) {
  const [done, setDone] = useState(0);
  const [review, setReview] = useState<Review>();
  const task = useTask();
  useEffect(() => {
    const leaving = new AbortController();
    const record = replay.head.record ?? "";
    void task.run(async () => setReview(await fetchReview(record, setDone, leaving.signal)));
    return () => leaving.abort();
  }, [replay]);

  const title = `${t("ui.review")} · ${t(`${replay.head.game}.title`)}`;
  return (
    <Page title={title}>
      <h1 class="review-title">{title}</h1>
      {review ? (
        <Findings replay={replay} review={review} />
      ) : (
        (task.problem ?? (
          <label class="card review-waiting">
            {t("review.working")}
            <progress value={done} />
          </label>
        ))
      )}
    </Page>
  );
}
