import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { withProgress } from "../api/progress";
import type { Json } from "../games/contract";
import { Dialog } from "../ui";
import { useTask } from "../ui/useTask";

interface Props<Result> {
  title: string;
  /** What is said beside the progress bar. */
  doing: string;
  path: string;
  question: Json;
  children(result: Result): ComponentChildren;
  onClose(): void;
}

/** A dialog that has the server work, and then shows the result. Closing it stops the work. */
export function LongJob<Result>({
  title,
  doing,
  path,
  question,
  children,
  onClose,
}: Props<Result>) {
  const [done, setDone] = useState(0);
  const [result, setResult] = useState<Result>();
  const task = useTask();

  useEffect(() => {
    const leaving = new AbortController();
    const body = JSON.stringify(question);
    const init = { body, headers: { "Content-Type": "application/json" }, signal: leaving.signal };
    void task.run(() =>
      withProgress<Result>(path, init, setDone).then(setResult, (error) => {
        if (!leaving.signal.aborted) throw error;
      }),
    );
    return () => leaving.abort();
  }, []);

  return (
    <Dialog title={title} onClose={onClose}>
      <div class="stack">
        {task.problem}
        {!(result || task.problem) && (
          <label class="stack">
            {doing}
            <progress value={done} />
          </label>
        )}
        {result && children(result)}
      </div>
    </Dialog>
  );
}
