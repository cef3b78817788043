import { t } from "../i18n";
import { LinkButton } from "../ui/Button";

export function KeepLink() {
  return (
    <LinkButton size="small" icon="download" href="/keep">
      {t("ui.keep")}
    </LinkButton>
  );
}
