import { useState } from "preact/hooks";
import type { Site } from "../api/schema";
import { Cover } from "../games/registry";
import { t } from "../i18n";
import { botLabel } from "../names";
import { findGame } from "../newgame/options";
import { Page } from "../pages/Page";
import { Button } from "../ui";
import { Choice } from "../ui/Field";
import { Invite } from "./Invite";
import { TableTags } from "./Menu";
import { Notices } from "./Notices";
import { Players } from "./Players";
import type { At } from "./session";
import { TakeSeat } from "./TakeSeat";

/** A table that waits for its guests. */
export function Lobby({ at, known }: { at: At; known: Site }) {
  const { live, table } = at.state;
  const title = t(`${table.game}.title`);
  const open = live.seats.filter((seat) => seat.kind === "open").length;
  const guest = !at.session.watching && !live.host && live.mine.length === 0;
  return (
    <Page title={title}>
      <div class="lobby">
        <div class="card poster">
          <Cover game={table.game} />
          <div class="stack">
            <div class="row">
              <h1>{title}</h1>
              <TableTags at={at} />
            </div>
            {guest ? <TakeSeat at={at} /> : <Invite table={table} known={known} />}
          </div>
        </div>
        <div class="card panel stack">
          <h2 aria-live="polite">{t("ui.lobby.waiting", { count: open })}</h2>
          {live.host ? (
            <StartNow at={at} known={known} open={open} />
          ) : (
            <p class="soft">{t("ui.lobby.guest")}</p>
          )}
          <Players at={at} known={known} />
        </div>
      </div>
      <Notices session={at.session} />
    </Page>
  );
}

function StartNow({ at, known, open }: { at: At; known: Site; open: number }) {
  const [bot, setBot] = useState<string | null>("normal");
  const { players, game } = at.state.table;
  const enough = players - open >= findGame(known, game).min_players;
  const bots = findGame(known, game).bots.map((level) => [level, botLabel(level)] as const);
  return (
    <div class="stack">
      <Choice<string | null>
        label={t("ui.lobby.fill")}
        value={bot}
        choices={enough ? [...bots, [null, t("ui.lobby.drop")]] : bots}
        onChange={setBot}
      />
      <Button kind="primary" onClick={() => at.session.ask({ type: "start", bot })}>
        {t("ui.lobby.start")}
      </Button>
    </div>
  );
}
