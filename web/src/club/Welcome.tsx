import type { Site } from "../api/schema";
import { t } from "../i18n";
import { Reach } from "../table/Invite";
import "../table/players.css";

/** The one QR code of an evening, and the same in letters. */
export function Welcome({ id, known }: { id: string; known: Site }) {
  return (
    <div class="club-welcome">
      <Reach path={`/club/${id}`} known={known}>
        {(address) => (
          <>
            <p class="soft">{t("ui.invite.how", { address })}</p>
            <p class="code">{id}</p>
          </>
        )}
      </Reach>
      {!known.shared && <p class="notice">{t("ui.invite.local")}</p>}
    </div>
  );
}
