import { effect } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { get, site } from "../api/http";
import type { Site, TableSummary } from "../api/schema";
import type { GameModule } from "../games/contract";
import { loadGame } from "../games/registry";
import { seatNames } from "../i18n";
import { namesOf } from "../names";
import { Trouble } from "../pages/Page";
import { RecordLink } from "../pages/RecordLink";
import { forgetFragment, here } from "../router";
import { promisedHash } from "./DiceVerdict";
import { Lobby } from "./Lobby";
import { Playing } from "./Playing";
import { Session } from "./session";
import "../pages/cards.css";
import "./overlays.css";
import "./sheets.css";

interface Props {
  id: string;
  module: GameModule;
  known: Site;
  broken: boolean;
}

export async function prepare({ id }: { id: string }) {
  const [{ game, status }, known] = await Promise.all([
    get<TableSummary>(`/api/tables/${id}`),
    site(),
  ]);
  return { module: await loadGame(game), known, broken: status === "broken" };
}

/** A link that moves a seat to this device carries its key, which is used once and then dropped. */
function claimSeat(session: Session): () => void {
  return effect(() => {
    const key = new URLSearchParams(here().hash.slice(1)).get("key");
    if (!session.connection.online.value || !key) return;
    forgetFragment();
    void session.ask({ type: "claim", key });
  });
}

export default function TablePage({ id, module, known, broken }: Props) {
  const [session] = useState(() => new Session(id, here().searchParams.has("watch")));
  useEffect(() => () => session.connection.close(), [session]);
  useEffect(() => claimSeat(session), [session]);
  const state = session.connection.state.value;
  useEffect(() => void (state && promisedHash(state)), [state?.table]);
  const waited = useRef(false);
  waited.current ||= state?.live.status === "lobby";
  const trouble = session.connection.trouble.value;
  const names = namesOf(state?.live.seats ?? []);
  useLayoutEffect(() => {
    seatNames.value = names;
  }, [JSON.stringify(names)]);

  if (trouble?.final) {
    return <Trouble reason={trouble.reason}>{broken && <RecordLink table={id} />}</Trouble>;
  }
  if (!state) {
    return trouble && <Trouble reason={trouble.reason} />;
  }
  const at = { session, state, names };
  return state.live.status === "lobby" ? (
    <Lobby at={at} known={known} />
  ) : (
    <Playing at={at} known={known} module={module} fromLobby={waited.current} />
  );
}
