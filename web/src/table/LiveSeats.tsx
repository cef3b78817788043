import { useEffect, useState } from "preact/hooks";
import type { Part } from "../api/schema";
import type { Seat } from "../games/contract";
import { t } from "../i18n";
import { botName } from "../names";
import { timeLeft } from "../newgame/durations";
import { Button, Dialog, useSecondsLeft } from "../ui";
import { type Note, Seats, teamNotes } from "./Seats";
import { Parts } from "./Standings";
import { type At, dueHere } from "./session";

/** Who holds a seat, and whether they are here. */
export function holderNotes({ state: { live } }: At, seat: number): Note[] {
  const { kind, bot } = live.seats[seat] ?? {};
  const failed = live.help.stand_ins.find((one) => one.seat === seat && one.why === "failed");
  if (failed && kind === "bot")
    return [{ icon: "bot", text: t("ui.seat.failed", { level: botName(failed.bot) }) }];
  if (live.late.includes(seat)) return [{ icon: "bot", text: t("ui.seat.late") }];
  if (bot) {
    const key = kind === "bot" ? "ui.seat.bot" : "ui.seat.stand_in";
    return [{ icon: kind === "bot" ? undefined : "bot", text: t(key, { level: botName(bot) }) }];
  }
  if (kind === "open") return [{ icon: "away", text: t("ui.seat.free") }];
  if (live.mine.includes(seat))
    return [{ text: t(live.mine.length > 1 ? "ui.seat.this_device" : "ui.seat.you") }];
  return [
    live.connected.includes(seat)
      ? { text: t("ui.seat.online") }
      : { icon: "away", text: t("ui.seat.away") },
  ];
}

function TurnClock({ endsAt }: { endsAt: number }) {
  const left = useSecondsLeft(endsAt) ?? 0;
  return (
    <span class={left <= 10 ? "turn-clock turn-clock-low" : "turn-clock"}>{timeLeft(left)}</span>
  );
}

export function LiveSeats({ at, seats }: { at: At; seats: Seat[] }) {
  const { live } = at.state;
  const [picked, setPicked] = useState<number | null>(null);
  const deadlines = new Map(live.deadlines);
  return (
    <>
      <Seats
        seats={seats}
        due={live.waiting}
        winners={live.result?.winners ?? []}
        own={live.seat}
        notes={(seat) => holderNotes(at, seat)}
        extra={(seat) => {
          const deadline = deadlines.get(seat);
          if (deadline) return <TurnClock endsAt={at.session.connection.clock.local(deadline)} />;
          const alone = seats.length > 1 && live.mine.length === 1 && live.mine[0] === seat;
          return (
            alone && (
              <span class="seat-you" aria-hidden="true">
                {t("ui.seat.you")}
              </span>
            )
          );
        }}
        onPick={setPicked}
      />
      {picked !== null && (
        <SeatSheet
          at={at}
          seat={picked}
          notes={teamNotes(seats, picked)}
          onClose={() => setPicked(null)}
        />
      )}
    </>
  );
}

/** What a seat's score is made of so far. */
function SeatSheet(props: { at: At; seat: number; notes: Note[]; onClose(): void }) {
  const { at, seat, onClose } = props;
  const { session, state, names } = at;
  const [parts, setParts] = useState<Part[]>([]);
  const score = state.live.scores[seat] ?? 0;
  useEffect(() => {
    void session.ask({ type: "explain", seat }).then((reply) => setParts(reply?.parts ?? []));
  }, [seat, score]);
  const canSwitch =
    seat !== (state.live.cover ?? state.live.seat) &&
    !state.live.race &&
    dueHere(state).includes(seat);
  return (
    <Dialog title={names[seat] ?? ""} onClose={onClose}>
      <div class="stack">
        <p class="soft">
          {[...holderNotes(at, seat), ...props.notes].map((note) => note.text).join(" · ")}
        </p>
        <Parts parts={parts} total={score} />
        {canSwitch && (
          <Button onClick={() => session.ask({ type: "look", seat }).then(onClose)}>
            {t("ui.seat.switch", { seat })}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
