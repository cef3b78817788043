/** Takes a device to its table when a round begins, and back to the event from a finished one. */

import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { loadWords } from "../i18n/words";
import { here, navigate, visit } from "../router";
import { LinkButton } from "../ui/Button";
import { inPlay, isMine, useEvent } from "./event";
import { following } from "./following";
import "./follower.css";

export function Follower({ id }: { id: string }) {
  const { event, trouble } = useEvent(id);
  void visit.value;
  const path = here().pathname;

  useEffect(() => void loadWords("club").catch(() => {}), []);

  useEffect(() => {
    const followed = following.value;
    if (trouble?.key === "club.not_found" || event?.closed) following.value = null;
    if (!event || !followed || followed.round >= event.rounds.length || path.endsWith("/tv"))
      return;
    const [table, ...others] = inPlay(event).filter((one) => isMine(event, one));
    const isStaying = event.mine.some((entrant) => event.entrants[entrant]?.present);
    if (!table || !isStaying || !(table.box || table.table)) return;
    following.value = { ...followed, round: event.rounds.length };
    const to = table.table && others.length === 0 ? `/t/${table.table}` : `/club/${id}`;
    if (to !== path) navigate(to);
  }, [event, trouble]);

  const isDone = event?.rounds.flat().some((one) => one.scores && path === `/t/${one.table}`);
  if (!isDone) return null;
  return (
    <LinkButton kind="primary" size="small" icon="list" class="club-return" href={`/club/${id}`}>
      {t("club.return")}
    </LinkButton>
  );
}
