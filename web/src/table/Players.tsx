/** Who sits where, and what the host and each holder may do about it. */

import { useState } from "preact/hooks";
import type { Site } from "../api/schema";
import { t } from "../i18n";
import { botLabel, LONGEST_NAME, myName } from "../names";
import { TableSettings } from "../newgame/TableSettings";
import { Button, Icon, SeatBadge } from "../ui";
import { Select } from "../ui/Field";
import { CopyLink, Qr } from "./Invite";
import { holderNotes } from "./LiveSeats";
import type { At } from "./session";
import "./players.css";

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

export function Players({ at, known }: { at: At; known: Site }) {
  const { session, state } = at;
  const { live, table } = state;
  const [unfolded, setUnfolded] = useState<number | null>(null);
  return (
    <div class="stack">
      <ol class="players bare">
        {live.seats.map(({ colour, kind }, seat) => {
          const mayChange = live.host || live.mine.includes(seat) || kind === "open";
          return (
            <li key={seat} class={kind === "open" ? "player-open" : undefined}>
              <div class="player">
                <SeatBadge colour={colour} size={26} />
                <p>
                  <bdi>{at.names[seat]}</bdi>
                  <small class="soft">{holderNotes(at, seat)[0]?.text}</small>
                </p>
                {mayChange && !session.watching && (
                  <Button
                    size="small"
                    icon="pencil"
                    label={t("ui.seat.change", { seat })}
                    aria-expanded={unfolded === seat}
                    onClick={() => setUnfolded(unfolded === seat ? null : seat)}
                  />
                )}
              </div>
              {mayChange && unfolded === seat && (
                <SeatActions at={at} seat={seat} known={known} onDone={() => setUnfolded(null)} />
              )}
            </li>
          );
        })}
      </ol>
      <p class="row soft">
        <Icon name="eye" /> {t("ui.watchers", { count: live.watching })}
        <a href={`/t/${table.id}?watch=1`} target="_blank" rel="noopener">
          {t("ui.shared_screen")}
        </a>
      </p>
      {live.host && (
        <div>
          <TableSettings
            settings={live.settings}
            solo={table.players === 1}
            onChange={(settings) => session.ask({ type: "settings", settings })}
          />
        </div>
      )}
    </div>
  );
}

function SeatActions(props: { at: At; seat: number; known: Site; onDone(): void }) {
  const { at, seat, known, onDone } = props;
  const { session } = at;
  const { live, table } = at.state;
  const { kind, bot = null } = live.seats[seat] ?? {};
  const own = live.mine.includes(seat);
  const [key, setKey] = useState<string | null>(null);
  const path = `/t/${table.id}#key=${key}`;
  const bots = known.bots.map((level) => [level, botLabel(level)] as const);
  const transfer = async () => {
    // With one's only seat goes the rest, such as being the host.
    const reply = await session.ask({ type: "transfer", seat: live.mine.length > 1 ? seat : null });
    setKey(reply?.key ?? null);
  };
  return (
    <div class="stack player-actions">
      {(own || kind === "open") && <TakeSeat at={at} seat={seat} onDone={onDone} />}
      {(own || live.host) && (
        <div class="row">
          <Select<string | null>
            aria-label={t("ui.seat.who", { number: seat + 1 })}
            value={bot}
            choices={[[null, t(kind === "person" ? "ui.seat.person" : "ui.seat.free")], ...bots]}
            onChange={(level) => session.ask({ type: "bot", seat, bot: level })}
          />
          {own && (
            <Button size="small" onClick={transfer}>
              {t("ui.seat.move")}
            </Button>
          )}
          {kind === "person" && (
            <Button
              kind="danger"
              size="small"
              onClick={() => session.ask({ type: "vacate", seat }).then(onDone)}
            >
              {t(own ? "ui.seat.leave" : "ui.seat.remove")}
            </Button>
          )}
        </div>
      )}
      {key && (
        <>
          <div class="invite">
            <Qr path={path} />
            <p class="soft">{t("ui.seat.move.help")}</p>
          </div>
          <CopyLink link={known.address + path} />
        </>
      )}
    </div>
  );
}
