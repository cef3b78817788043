import { t } from "../i18n";

/** Stands where the offline app leaves out guests. */
export function NeedsServer() {
  return <p class="soft needs-server">{t("app.needs_server")}</p>;
}
