/** What the offline app has to say about itself. */

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { sentence } from "../api/http";
import { type Message, t } from "../i18n";
import { KeepLink } from "../keep/KeepLink";
import { here, visit } from "../router";
import { Button } from "../ui/Button";
import { fetched, keeping, stage } from "./engine";
import { switchTo, update, worksOffline } from "./updates";
import "./status.css";

/** Why the last download failed. */
export const mishap = signal<Message | null>(null);

function Note({ urgent, children }: { urgent?: boolean; children: ComponentChildren }) {
  return (
    <div class={urgent ? "app-note app-urgent" : "app-note"} role={urgent ? "alert" : "status"}>
      {children}
    </div>
  );
}

function Progress({ retry }: { retry(): void }) {
  if (stage.value === "ready") return null;
  if (stage.value === "failed") {
    return (
      <Note urgent>
        {t("app.failed")}
        <Button size="small" onClick={retry}>
          {t("ui.error.retry")}
        </Button>
      </Note>
    );
  }
  const words = t(`app.${stage.value}`);
  return (
    <div class="app-note app-progress" role="status">
      {words}
      {stage.value === "fetching" ? (
        <progress aria-label={words} value={fetched.value} />
      ) : (
        <progress key="busy" aria-label={words} />
      )}
    </div>
  );
}

function Storage({ state }: { state: "full" | "refused" }) {
  const [isRead, setRead] = useState(false);
  if (isRead) return null;
  return (
    <Note urgent>
      {t(`app.${state}`)}
      <KeepLink />
      <Button size="small" onClick={() => setRead(true)}>
        {t("app.dismiss")}
      </Button>
    </Note>
  );
}

function Update({ worker }: { worker: ServiceWorker }) {
  const [isRefused, setRefused] = useState(false);
  return (
    <Note>
      {t(isRefused ? "app.update.tabs" : "app.update")}
      <Button size="small" onClick={() => switchTo(worker).then(() => setRefused(true))}>
        {t("app.update.now")}
      </Button>
    </Note>
  );
}

/** Floats over every page. An update is offered only at home, where it interrupts nothing. */
export function Status({ retry }: { retry(): void }) {
  void visit.value;
  return (
    <aside class="app-notes" data-stage={stage.value} data-offline={String(worksOffline.value)}>
      <Progress retry={retry} />
      {keeping.value !== "kept" && <Storage state={keeping.value} />}
      {mishap.value && (
        <Note urgent>
          {sentence(mishap.value)}
          <Button size="small" onClick={() => (mishap.value = null)}>
            {t("app.dismiss")}
          </Button>
        </Note>
      )}
      {update.value && here().pathname === "/" && <Update worker={update.value} />}
    </aside>
  );
}
