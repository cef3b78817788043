import { useState } from "preact/hooks";
import { t } from "../i18n";
import { LONGEST_NAME, myName } from "../names";
import { Button } from "../ui";
import type { At } from "./session";

interface TakeSeatProps {
  at: At;
  /** The first open seat, unless given. One's own seat is renamed. */
  seat?: number;
  onDone?(): void;
}

export function TakeSeat({ at: { session, state }, seat, onDone }: TakeSeatProps) {
  const renaming = seat !== undefined && state.live.mine.includes(seat);
  const [name, setName] = useState(renaming ? (state.live.seats[seat]?.name ?? "") : myName.value);
  async function sit(event: Event) {
    event.preventDefault();
    if (!(await session.ask({ type: "sit", seat, name }))) return;
    myName.value = name;
    onDone?.();
  }
  return (
    <form class="copy-link" onSubmit={sit}>
      <input
        class="input"
        aria-label={t("ui.name.yours")}
        placeholder={t("ui.name.yours")}
        maxLength={LONGEST_NAME}
        value={name}
        onInput={(event) => setName(event.currentTarget.value)}
      />
      <Button type="submit" kind="primary">
        {t(renaming ? "ui.seat.rename" : "ui.seat.take")}
      </Button>
    </form>
  );
}
