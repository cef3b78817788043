/** Who sits where, and the host's settings. */

import { useState } from "preact/hooks";
import type { Settings, Site } from "../api/schema";
import { HAS_SERVER } from "../api/transport";
import { t } from "../i18n";
import { TableSettings } from "../newgame/TableSettings";
import { Button, Icon, SeatBadge } from "../ui";
import { holderNotes } from "./LiveSeats";
import { SeatActions } from "./SeatActions";
import { partnerNotes } from "./Seats";
import type { At } from "./session";
import "./players.css";

/** Once the game is over a seat stays as it was, but its person can still move, leave or be removed. */
function mayChange({ session, state: { live } }: At, seat: number): boolean {
  const [kind, own] = [live.seats[seat]?.kind, live.mine.includes(seat)];
  if (session.watching) return false;
  if (live.status !== "over") return own || live.host || kind === "open";
  return HAS_SERVER && (own || (live.host && kind === "person" && live.next === null));
}

export function Players({ at, known }: { at: At; known: Site }) {
  const { session, state, names } = at;
  const { live, table } = state;
  const [unfolded, setUnfolded] = useState<number | null>(null);
  return (
    <div class="stack">
      <ol class="players bare">
        {live.seats.map(({ colour, kind }, seat) => {
          const notes = [...holderNotes(at, seat), ...partnerNotes(live.seats, names, seat)];
          return (
            <li key={seat} class={kind === "open" ? "player-open" : undefined}>
              <div class="player">
                <SeatBadge colour={colour} size={26} />
                <p>
                  <bdi>{names[seat]}</bdi>
                  <small class="soft">{notes.map((note) => note.text).join(" · ")}</small>
                </p>
                {mayChange(at, seat) && (
                  <Button
                    size="small"
                    icon="pencil"
                    label={t("ui.seat.change", { seat })}
                    aria-expanded={unfolded === seat}
                    onClick={() => setUnfolded(unfolded === seat ? null : seat)}
                  />
                )}
              </div>
              {mayChange(at, seat) && unfolded === seat && (
                <SeatActions at={at} seat={seat} known={known} onDone={() => setUnfolded(null)} />
              )}
            </li>
          );
        })}
        {live.removed.map(({ id, name }) => (
          <li key={id} class="player">
            <Icon name="away" />
            <p>
              <bdi>{name || t("ui.seat.guest")}</bdi>
              <small class="soft">{t("ui.seat.removed")}</small>
            </p>
            <Button size="small" onClick={() => session.ask({ type: "readmit", guest: id })}>
              {t("ui.seat.readmit")}
            </Button>
          </li>
        ))}
      </ol>
      {HAS_SERVER && (
        <p class="row soft">
          <Icon name="eye" /> {t("ui.watchers", { count: live.watching })}
          <a href={`/t/${table.id}?watch=1`} target="_blank" rel="noopener">
            {t("ui.shared_screen")}
          </a>
        </p>
      )}
      {live.host && <LiveSettings at={at} />}
    </div>
  );
}

/** A switch acts at once. A list acts only on its button, since the arrow keys change it as they go. */
function LiveSettings({ at: { session, state } }: { at: At }) {
  const current = state.live.settings;
  const [chosen, setChosen] = useState<Pick<Settings, "turn_seconds"> | null>(null);
  const shown = { ...current, ...chosen };
  const send = (settings: Settings) => session.ask({ type: "settings", settings });

  function change({ turn_seconds, ...flags }: Settings) {
    if (turn_seconds === shown.turn_seconds) void send({ ...current, ...flags });
    else setChosen({ turn_seconds });
  }

  return (
    <div>
      <TableSettings settings={shown} solo={state.table.players === 1} onChange={change} />
      {shown.turn_seconds !== current.turn_seconds && (
        <Button kind="primary" size="small" onClick={() => send(shown).then(() => setChosen(null))}>
          {t("ui.table.clock.apply")}
        </Button>
      )}
    </div>
  );
}
