import { useRef, useState } from "preact/hooks";
import type { TableState } from "../api/tableState";
import type { SeatColour } from "../games/contract";
import { t } from "../i18n";
import { Button, SeatBadge, stopIf } from "../ui";
import { useFocus } from "./focus";
import { dueHere } from "./session";

/**
 * The seat that must take the device before its view shows. People who share a device and act at
 * the same time may have secrets; those who take turns have none. A race has its ready check.
 */
export function useHandover(state: TableState): [seat: number | null, accept: () => void] {
  const { seat, race } = state.live;
  const due = dueHere(state);
  const [, render] = useState(0);
  const holder = useRef({ seat, together: false });
  const passing =
    seat !== null &&
    seat !== holder.current.seat &&
    due.includes(seat) &&
    !race &&
    (holder.current.together || due.length > 1);
  if (!passing) holder.current = { seat, together: due.length > 1 };

  function accept() {
    holder.current.seat = seat;
    render((count) => count + 1);
  }
  return [passing ? seat : null, accept];
}

export function Handover(props: { seat: number; colour: SeatColour; onAccept(): void }) {
  const { seat, colour, onAccept } = props;
  const card = useFocus<HTMLDivElement>(seat);
  return (
    <div ref={card} class="velvet handover">
      <SeatBadge colour={colour} size={84} />
      <h2>{t("ui.pass.to", { seat })}</h2>
      <p>{t("ui.pass.help")}</p>
      <Button size="large" onClick={onAccept} {...stopIf(true)}>
        {t("ui.pass.accept", { seat })}
      </Button>
    </div>
  );
}
