import { useEffect } from "preact/hooks";
import { sentence } from "../api/http";
import { t } from "../i18n";
import { Icon } from "../ui";
import type { Session } from "./session";

const REFUSAL_SHOWS = 6000;

/** The latest refusal, and the fact of being cut off. */
export function Notices({ session }: { session: Session }) {
  const refusal = session.refusal.value;
  const { online, trouble } = session.connection;
  const cause = trouble.value?.reason;
  useEffect(() => {
    if (!refusal) return;
    const timer = setTimeout(() => (session.refusal.value = null), REFUSAL_SHOWS);
    return () => clearTimeout(timer);
  }, [refusal]);
  return (
    <div class="notices" role="alert">
      {!online.value && (
        <p class="toast offline">
          <Icon name="away" />{" "}
          {cause && !cause.key.startsWith("ui.") ? sentence(cause) : t("ui.offline")}
        </p>
      )}
      {online.value && refusal && (
        <p key={refusal} class="toast refusal">
          {sentence(refusal.reason)}
        </p>
      )}
    </div>
  );
}
