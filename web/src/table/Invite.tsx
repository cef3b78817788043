import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Site, TableInfo } from "../api/schema";
import { HAS_SERVER } from "../api/transport";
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

/** A way for another device to open a path: a QR code with words beside it, and the link. */
export function Reach(props: {
  path: string;
  known: Site;
  children(host: string): ComponentChildren;
}) {
  const { path, known, children } = props;
  const addresses = [known.address, ...known.other_addresses];
  const [tries, setTries] = useState(0);
  const address = addresses[tries % addresses.length] ?? known.address;
  return (
    <>
      <div class="invite">
        <img
          class="qr"
          src={`/api/qr.svg?${new URLSearchParams({ path, address })}`}
          alt={t("ui.invite.qr")}
        />
        <div>{children(new URL(address).host)}</div>
      </div>
      <CopyLink key={address} link={address + path} />
      {addresses.length > 1 && (
        <Button kind="quiet" size="small" onClick={() => setTries(tries + 1)}>
          {t("ui.invite.other")}
        </Button>
      )}
    </>
  );
}

/** The three ways to a table: its QR code, its short code and its link. */
export function Invite({ table, known }: { table: TableInfo; known: Site }) {
  if (!HAS_SERVER) return null;
  return (
    <div class="stack">
      <Reach path={`/join/${table.code}`} known={known}>
        {(address) => (
          <>
            <p class="soft">{t("ui.invite.how", { address })}</p>
            <p class="code">{table.code}</p>
          </>
        )}
      </Reach>
      {!known.shared && <p class="notice">{t("ui.invite.local")}</p>}
    </div>
  );
}
