/** What holds a table up or is being done in a player's name, and the one tap that mends it. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { namesAt } from "../names";
import { announce, Button } from "../ui";
import type { At } from "./session";
import "./advice.css";

interface Word {
  text: string;
  button?: [label: string, run: () => unknown];
}

function takeBack({ session, state: { live } }: At): Word | undefined {
  const seat = live.mine.find((own) => live.seats[own]?.bot || live.late.includes(own));
  if (seat === undefined) return;
  return {
    text: t(live.seats[seat]?.bot ? "ui.advice.stand_in" : "ui.advice.late", { seat }),
    button: [t("ui.advice.resume"), () => session.ask({ type: "resume", seat })],
  };
}

function fillSeat({ session, state: { live } }: At): Word | undefined {
  const seat = live.seats.findIndex(({ kind }) => kind === "open");
  if (seat < 0 || !(live.host || live.mine.length > 0)) return;
  return {
    text: t("ui.advice.empty", { seat }),
    button: [t("ui.advice.fill"), () => session.ask({ type: "bot", seat, bot: "normal" })],
  };
}

function awaitOthers({ state: { live }, names }: At, openPlayers: () => void): Word | undefined {
  const others = live.awaited.filter((seat) => !live.mine.includes(seat));
  if (others.length === 0 || !live.settings.turn_seconds) return;
  return {
    text: t("ui.advice.awaited", { who: namesAt(names, others, 3) }),
    button: live.host ? [t("ui.players"), openPlayers] : undefined,
  };
}

/** A turn that the clock's bot has played is told of until its person acts again, or has read this. */
function useMissed({ state: { live } }: At): Word | undefined {
  const seat = live.missed.find((missed) => live.mine.includes(missed));
  const [read, setRead] = useState(false);
  const late = seat !== undefined && live.late.includes(seat);
  useEffect(() => setRead(false), [seat, late]);
  if (seat === undefined || read) return;
  return {
    text: t("ui.advice.missed", { seat }),
    button: [t("ui.tip.close"), () => setRead(true)],
  };
}

export function Advice({ at, openPlayers }: { at: At; openPlayers(): void }) {
  const missed = useMissed(at);
  const playing = at.state.live.status === "playing";
  const word = playing && (takeBack(at) ?? missed ?? fillSeat(at) ?? awaitOthers(at, openPlayers));
  const text = word ? word.text : "";
  useEffect(() => {
    if (text) announce(text);
  }, [text]);
  if (!word) return null;
  return (
    <div class="advice">
      <p>{text}</p>
      {word.button && (
        <Button size="small" onClick={word.button[1]}>
          {word.button[0]}
        </Button>
      )}
    </div>
  );
}
