import type { GameInfo, NewSeat } from "../api/schema";
import { HAS_SERVER } from "../api/transport";
import { t } from "../i18n";
import { botLabel, LONGEST_NAME } from "../names";
import { KnownNames, useKnownNames } from "../progress/KnownNames";
import { type Choices, Select, Stepper } from "../ui/Field";

interface Props {
  info: GameInfo;
  teams: number[][];
  seats: NewSeat[];
  onChange(seats: NewSeat[]): void;
}

const BOT = "bot:";

/** The seats for another number of players: new ones are like the last, but never its person. */
export function resized(seats: NewSeat[], count: number): NewSeat[] {
  const last = seats.length > 1 ? seats.at(-1) : undefined;
  const added: NewSeat = { kind: last?.kind ?? "bot", bot: last?.bot ?? "normal" };
  return Array.from({ length: count }, (_, seat) => seats[seat] ?? added);
}

export function SeatFields({ info, teams, seats, onChange }: Props) {
  const kinds: Choices<string> = [
    ["here", t("ui.seat.here")],
    ...(HAS_SERVER ? [["open", t("ui.seat.open")] as const] : []),
    ...info.bots.map((bot) => [BOT + bot, botLabel(bot)] as const),
  ];
  const unseated = useKnownNames().filter((name) => !seats.some((seat) => seat.name === name));
  const partnersOf = (seat: number) =>
    (teams.find((team) => team.includes(seat)) ?? [])
      .flatMap((other) => (other === seat ? [] : other + 1))
      .join(", ");
  const seatOf = (kind: string, name = ""): NewSeat =>
    kind.startsWith(BOT)
      ? { kind: "bot", bot: kind.slice(BOT.length) }
      : { kind: kind as "here" | "open", name };
  return (
    <>
      <Stepper
        label={t("ui.players")}
        value={seats.length}
        low={info.min_players}
        high={info.max_players}
        onChange={(count) => onChange(resized(seats, count))}
      />
      <ol class="seat-fields bare">
        {seats.map((seat, i) => (
          <li key={i}>
            <span class="seat-number">{i + 1}</span>
            <Select
              aria-label={t("ui.seat.who", { number: i + 1 })}
              value={seat.kind === "bot" ? BOT + seat.bot : seat.kind}
              choices={kinds}
              onChange={(kind) => onChange(seats.with(i, seatOf(kind)))}
            />
            {seat.kind === "here" && (
              <input
                class="input"
                aria-label={t("ui.seat.name", { number: i + 1 })}
                placeholder={t("ui.name")}
                maxLength={LONGEST_NAME}
                value={seat.name ?? ""}
                onInput={(event) =>
                  onChange(seats.with(i, seatOf("here", event.currentTarget.value)))
                }
              />
            )}
            {seat.kind === "here" && (
              <KnownNames
                names={unseated}
                onPick={(name) => onChange(seats.with(i, seatOf("here", name)))}
              />
            )}
            {partnersOf(i) && (
              <small class="soft seat-partner">
                {t("ui.team.partner.seat", { who: partnersOf(i) })}
              </small>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}
