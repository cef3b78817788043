import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { sentence } from "../api/http";
import { type Message, t } from "../i18n";
import { Button, LinkButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Gem, Piece } from "../ui/Gem";
import { Preferences } from "./Preferences";
import "./page.css";

export function useTitle(title: string | undefined): void {
  useLayoutEffect(() => {
    document.title = title ? `${title} · gemtable` : "gemtable";
  }, [title]);
}

export function Wordmark() {
  return (
    <a class="wordmark" href="/">
      <Piece size={28}>
        <Gem colour="purple" />
      </Piece>
      gemtable
    </a>
  );
}

interface PageProps {
  /** For the browser's tab. The page writes its own heading. */
  title?: string;
  width?: "narrow" | "text" | "wide";
  /** More for the bar at the top. */
  tools?: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of every page but the table. */
export function Page({ title, width = "wide", tools, children }: PageProps) {
  const [choosing, setChoosing] = useState(false);
  useTitle(title);
  return (
    <div class="page">
      <header class="page-bar">
        <Wordmark />
        {tools}
        <Button
          kind="quiet"
          icon="settings"
          label={t("ui.settings")}
          onClick={() => setChoosing(true)}
        />
      </header>
      <main class={`page-main page-${width}`} tabIndex={-1}>
        {children}
      </main>
      {choosing && (
        <Dialog title={t("ui.settings")} onClose={() => setChoosing(false)}>
          <Preferences />
        </Dialog>
      )}
    </div>
  );
}

/** A whole page that says why there is nothing else to show. */
export function Trouble({ reason, children }: { reason: Message; children?: ComponentChildren }) {
  return (
    <Page title={t("ui.error.title")} width="narrow">
      <div class="card lone">
        <Piece size={64}>
          <Gem colour="#9a93ad" cut="pear" />
        </Piece>
        <h1>{t("ui.error.title")}</h1>
        <p role="alert">{sentence(reason)}</p>
        <div class="row">
          <LinkButton kind="primary" href="/">
            {t("ui.home")}
          </LinkButton>
          <Button onClick={() => location.reload()}>{t("ui.error.retry")}</Button>
          {children}
        </div>
      </div>
    </Page>
  );
}
