/** One player's progress in one game, with the way to the device's other players and games. */

import { useEffect, useState } from "preact/hooks";
import { get, post, site } from "../api/http";
import type { Player, Progress, Site } from "../api/schema";
import { t } from "../i18n";
import { loadWords } from "../i18n/words";
import { Page } from "../pages/Page";
import { here } from "../router";
import { LinkButton } from "../ui";
import { Decisions } from "./Decisions";
import { Ladder } from "./Ladder";
import { PlayerTools } from "./PlayerTools";
import { choosePlayer, nameOf } from "./players";
import { Results } from "./Results";
import "../pages/cards.css";
import "./progress.css";

const PAUSE = 3000;

interface Props {
  known: Site;
  players: Player[];
  player: Player;
  game: string;
  first: Progress;
}

export async function prepare(): Promise<Props> {
  const asked = here().searchParams;
  const [known, chosen] = await Promise.all([site(), choosePlayer(asked.get("player"))]);
  const names = known.games.map(({ name }) => name);
  const game = [asked.get("game"), chosen.player.game, names[0]].find((one) =>
    names.includes(one ?? ""),
  ) as string;
  const [first] = await Promise.all([
    get<Progress>(`/api/players/${chosen.player.id}/progress/${game}`),
    loadWords("progress", ...names),
  ]);
  return { known, ...chosen, game, first };
}

/** While the page is open, the coach works through the games that it has not seen. */
function useWeighing(path: string, first: Progress): Progress {
  const [progress, setProgress] = useState(first);
  useEffect(() => {
    let isOpen = true;
    void (async () => {
      for (let left = first.unweighed; isOpen && left > 0; ) {
        const next = await post<Progress>(path, {}).catch(() => null);
        if (next) setProgress(next);
        if (!next || next.unweighed >= left) await new Promise((on) => setTimeout(on, PAUSE));
        left = next?.unweighed ?? left;
      }
    })();
    return () => {
      isOpen = false;
    };
  }, [path]);
  return progress;
}

export default function ProgressPage({ known, players, player, game, first }: Props) {
  const progress = useWeighing(`/api/players/${player.id}/progress/${game}`, first);
  const tab = (who: string, what: string, label: string) => (
    <a
      key={who + what}
      class="button button-small"
      href={`/progress?player=${who}&game=${what}`}
      aria-current={who === player.id && what === game ? "page" : undefined}
    >
      {label}
    </a>
  );
  return (
    <Page title={t("ui.progress")}>
      <div class="stack">
        <h1 class="progress-name">{nameOf(player)}</h1>
        {players.length > 1 && (
          <nav class="row progress-tabs" aria-label={t("ui.players")}>
            {players.map((one) => tab(one.id, game, nameOf(one)))}
          </nav>
        )}
        <nav class="row progress-tabs" aria-label={t("progress.games")}>
          {known.games.map(({ name }) => tab(player.id, name, t(`${name}.title`)))}
        </nav>
        <div class="progress-columns">
          <div class="stack">
            <Ladder progress={progress} player={player} game={game} />
            <section class="card panel stack">
              <h2>{t("ui.puzzles")}</h2>
              <p class="soft">{t("progress.puzzles.help")}</p>
              <div class="row">
                <LinkButton kind="primary" icon="hint" href={`/puzzles/${game}`}>
                  {t("progress.puzzles.solve")}
                </LinkButton>
                <LinkButton icon="calendar" href={`/puzzles/${game}?daily=1`}>
                  {t("progress.puzzle.daily")}
                </LinkButton>
              </div>
            </section>
          </div>
          <div class="stack">
            <Decisions progress={progress} />
            <Results results={progress.results} />
          </div>
        </div>
        <PlayerTools player={player} players={players} known={known} />
      </div>
    </Page>
  );
}
