import { t } from "../i18n";
import { Button, SeatBadge, stopIf } from "../ui";
import { useFocus } from "./focus";
import type { At } from "./session";

/** Covers a shared device on its way to a seat. The server shows no secrets until it has arrived. */
export function Handover({ at: { session, state }, seat }: { at: At; seat: number }) {
  const card = useFocus<HTMLDivElement>(seat);
  return (
    <div ref={card} class="velvet handover" data-means={seat}>
      <SeatBadge colour={state.live.seats[seat]?.colour ?? "red"} size={84} />
      <h2>{t("ui.pass.to", { seat })}</h2>
      <p>{t("ui.pass.help")}</p>
      <Button size="large" onClick={() => session.ask({ type: "hold", seat })} {...stopIf(true)}>
        {t("ui.pass.accept", { seat })}
      </Button>
    </div>
  );
}
