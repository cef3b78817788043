import { useState } from "preact/hooks";
import { get } from "../api/http";
import type { TableLink } from "../api/schema";
import { t } from "../i18n";
import { navigate } from "../router";
import { Button } from "../ui";
import { useTask } from "../ui/useTask";
import { Page } from "./Page";
import { Redirect } from "./Redirect";
import "./cards.css";

const CLUB_CODE = /^[A-Z]{8}$/;

async function tableOf(code: string): Promise<string> {
  const letters = code.normalize("NFKC").toUpperCase().replace(/\W/g, "");
  if (CLUB_CODE.test(letters)) return `/club/${letters}`;
  const { id } = await get<TableLink>(`/api/join/${encodeURIComponent(code.trim())}`);
  return `/t/${id}`;
}

export async function prepare({ code }: { code?: string }) {
  return { to: code && (await tableOf(code)) };
}

export default function Join({ to }: { to?: string }) {
  const [code, setCode] = useState("");
  const task = useTask();
  if (to) return <Redirect to={to} />;
  return (
    <Page title={t("ui.join")} width="narrow">
      <form
        class="card lone"
        onSubmit={(event) => {
          event.preventDefault();
          void task.run(async () => navigate(await tableOf(code)));
        }}
      >
        <h1>{t("ui.join")}</h1>
        <label class="soft" for="code">
          {t("ui.join.code")}
        </label>
        <input
          id="code"
          class="input code"
          value={code}
          maxLength={12}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          onInput={(event) => setCode(event.currentTarget.value)}
        />
        {task.problem}
        <Button
          type="submit"
          kind="primary"
          size="large"
          disabled={task.busy || !/[\p{L}\p{N}]/u.test(code)}
        >
          {t("ui.join.go")}
        </Button>
      </form>
    </Page>
  );
}
