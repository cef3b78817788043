/** What the host and a seat's holder may do about it. Nothing here acts before its own button. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Site } from "../api/schema";
import { HAS_SERVER } from "../api/transport";
import { t } from "../i18n";
import { botLabel } from "../names";
import { findGame } from "../newgame/options";
import { Button } from "../ui";
import { Select } from "../ui/Field";
import { useFocus } from "./focus";
import { Reach } from "./Invite";
import type { At } from "./session";
import { TakeSeat } from "./TakeSeat";

interface Props {
  at: At;
  seat: number;
  known: Site;
  onDone(): void;
}

export function SeatActions(props: Props) {
  const { at, seat, known, onDone } = props;
  const { live, table } = at.state;
  const [kind, own] = [live.seats[seat]?.kind, live.mine.includes(seat)];
  const over = live.status === "over";
  const [key, setKey] = useState<string | null>(null);
  const [asking, setAsking] = useState(false);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current?.scrollIntoView({ block: "nearest" }), [key, asking]);

  async function transfer() {
    // With one's only seat goes the rest, such as being the host.
    const reply = await at.session.ask({
      type: "transfer",
      seat: live.mine.length > 1 ? seat : null,
    });
    setKey(reply?.key ?? null);
  }

  const choices = (
    <>
      {!over && (own || kind === "open") && <TakeSeat at={at} seat={seat} onDone={onDone} />}
      {!over && (own || live.host) && <WhoPlays {...props} />}
      {HAS_SERVER && kind === "person" && (
        <div class="row">
          {own && (
            <Button size="small" onClick={transfer}>
              {t("ui.seat.move")}
            </Button>
          )}
          {live.next === null && (
            <Button kind="danger" size="small" onClick={() => setAsking(true)}>
              {t(own ? "ui.seat.leave" : "ui.seat.remove")}
            </Button>
          )}
        </div>
      )}
    </>
  );
  return (
    <div ref={box} class="stack player-actions">
      {asking && <Vacate {...props} onCancel={() => setAsking(false)} />}
      {key && (
        <Reach path={`/t/${table.id}#key=${key}`} known={known}>
          {() => <p class="soft">{t("ui.seat.move.help")}</p>}
        </Reach>
      )}
      {!asking && !key && choices}
    </div>
  );
}

function WhoPlays({ at: { session, state }, seat, known }: Props) {
  const { kind, bot = null } = state.live.seats[seat] ?? {};
  const [chosen, setChosen] = useState<{ bot: string | null } | null>(null);
  const wanted = chosen ? chosen.bot : bot;
  const bots = findGame(known, state.table.game).bots.map((one) => [one, botLabel(one)] as const);
  return (
    <div class="copy-link">
      <Select<string | null>
        aria-label={t("ui.seat.who", { number: seat + 1 })}
        value={wanted}
        choices={[[null, t(kind === "person" ? "ui.seat.person" : "ui.seat.free")], ...bots]}
        onChange={(level) => setChosen({ bot: level })}
      />
      <Button
        aria-disabled={wanted === bot}
        onClick={() =>
          wanted !== bot &&
          session.ask({ type: "bot", seat, bot: wanted }).then(() => setChosen(null))
        }
      >
        {t("ui.seat.apply")}
      </Button>
    </div>
  );
}

function Vacate({ at: { session, state }, seat, onDone, onCancel }: Props & { onCancel(): void }) {
  const key = state.live.mine.includes(seat) ? "ui.seat.leave" : "ui.seat.remove";
  const question = t(`${key}.ask`, { seat });
  return (
    <div ref={useFocus<HTMLDivElement>(seat)} class="stack" role="group" aria-label={question}>
      <p>{question}</p>
      <div class="row">
        <Button size="small" onClick={onCancel}>
          {t("ui.cancel")}
        </Button>
        <Button
          kind="danger"
          size="small"
          onClick={() => session.ask({ type: "vacate", seat }).then(onDone)}
        >
          {t(`${key}.yes`)}
        </Button>
      </div>
    </div>
  );
}
