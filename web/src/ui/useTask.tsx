import { useState } from "preact/hooks";
import { reasonOf, sentence } from "../api/http";
import type { Message } from "../i18n";
import { waitOn } from "./taps";

/** Runs what a button starts, and keeps the reason if it fails. Put `problem` where it should show. */
export function useTask() {
  const [busy, setBusy] = useState(false);
  const [reason, setReason] = useState<Message | null>(null);

  async function run(task: () => Promise<unknown>): Promise<void> {
    setBusy(true);
    setReason(null);
    await waitOn(task()).catch((error) => setReason(reasonOf(error)));
    setBusy(false);
  }

  const problem = reason && (
    <p class="problem" role="alert">
      {sentence(reason)}
    </p>
  );
  return { run, busy, problem };
}
