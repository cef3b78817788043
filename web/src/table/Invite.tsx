import { useRef, useState } from "preact/hooks";
import type { Site, TableInfo } from "../api/schema";
import { t } from "../i18n";
import { announce, Button } from "../ui";

/** A link with a button that copies it. Plain HTTP has no clipboard, so there it copies a selection. */
export function CopyLink({ link }: { link: string }) {
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy() {
    input.current?.select();
    const written = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    if (!written && !document.execCommand("copy")) return;
    setCopied(true);
    announce(t("ui.copied"));
  }

  return (
    <div class="copy-link">
      <input
        ref={input}
        class="input"
        readOnly
        value={link}
        aria-label={t("ui.invite.link")}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button icon={copied ? "check" : "copy"} onClick={copy}>
        {t(copied ? "ui.copied" : "ui.copy")}
      </Button>
    </div>
  );
}

export function Qr({ path }: { path: string }) {
  return (
    <img class="qr" src={`/api/qr.svg?path=${encodeURIComponent(path)}`} alt={t("ui.invite.qr")} />
  );
}

/** The three ways to a table: its QR code, its short code and its link. */
export function Invite({ table, known }: { table: TableInfo; known: Site }) {
  return (
    <div class="stack">
      <div class="invite">
        <Qr path={`/join/${table.code}`} />
        <div>
          <p class="soft">{t("ui.invite.how", { address: new URL(table.invite).host })}</p>
          <p class="code">{table.code}</p>
        </div>
      </div>
      <CopyLink link={table.invite} />
      {!known.shared && <p class="notice">{t("ui.invite.local")}</p>}
    </div>
  );
}
