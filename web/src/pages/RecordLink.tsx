import { t } from "../i18n";
import { LinkButton } from "../ui/Button";

/** Downloads a table's record. */
export function RecordLink({ table, small }: { table: string; small?: boolean }) {
  return (
    <LinkButton
      icon="download"
      size={small ? "small" : "normal"}
      href={`/api/tables/${table}/record`}
      download=""
    >
      {t(small ? "ui.record.short" : "ui.record")}
    </LinkButton>
  );
}
