/** Brings a player to this device, by their link or their recovery code. */

import { useState } from "preact/hooks";
import { post } from "../api/http";
import type { Player } from "../api/schema";
import { t } from "../i18n";
import { loadWords } from "../i18n/words";
import { myName } from "../names";
import { Page } from "../pages/Page";
import { here, navigate } from "../router";
import { Button } from "../ui";
import { useTask } from "../ui/useTask";
import "./progress.css";

export async function prepare() {
  await loadWords("progress");
  return { linked: here().hash.slice(1) };
}

export default function ClaimPage({ linked }: { linked: string }) {
  const [key, setKey] = useState(linked);
  const task = useTask();

  async function claim() {
    const player = await post<Player>("/api/players/claim", { key });
    myName.value ||= player.name;
    navigate(`/progress?player=${player.id}`, { replace: true });
  }

  return (
    <Page title={t("progress.claim")} width="narrow">
      <form
        class="card lone"
        onSubmit={(submit) => {
          submit.preventDefault();
          void task.run(claim);
        }}
      >
        <h1>{t("progress.claim")}</h1>
        <p class="soft">{t("progress.claim.help")}</p>
        {!linked && (
          <input
            class="input progress-typed"
            aria-label={t("progress.recovery")}
            placeholder={t("progress.recovery")}
            maxLength={60}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            value={key}
            onInput={(input) => setKey(input.currentTarget.value)}
          />
        )}
        {task.problem}
        <Button type="submit" kind="primary" size="large" disabled={task.busy || !key.trim()}>
          {t("progress.claim.go")}
        </Button>
      </form>
    </Page>
  );
}
