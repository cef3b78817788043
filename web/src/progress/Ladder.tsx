/** A player's rating among the bots', and the bot for an even game. */

import { openTable } from "../api/http";
import type { Player, Progress } from "../api/schema";
import { t } from "../i18n";
import { botLabel, botName } from "../names";
import { navigate } from "../router";
import { Button, LinkButton } from "../ui";
import { useTask } from "../ui/useTask";
import { nameOf } from "./players";

interface Props {
  progress: Progress;
  player: Player;
  game: string;
}

export function Ladder({ progress: { rating, bots, even_match }, player, game }: Props) {
  const task = useTask();
  const rungs = Object.entries(bots).map(([level, mean]) => ({
    name: botLabel(level),
    mean,
    doubt: 0,
  }));
  if (rating) rungs.push({ name: nameOf(player), ...rating });
  rungs.sort((a, b) => b.mean - a.mean);

  async function play(bot: string) {
    const seats = [{ kind: "here", name: player.name } as const, { kind: "bot", bot } as const];
    navigate(await openTable({ game, seats }));
  }

  return (
    <section class="card panel stack">
      <h2>{t("progress.rating")}</h2>
      <dl class="parts">
        {rungs.map(({ name, mean, doubt }) => (
          <div key={name} class={doubt ? "progress-own" : "soft"}>
            <dt>{name}</dt>
            <dd>
              {mean}
              {doubt > 0 && <small> ± {doubt}</small>}
            </dd>
          </div>
        ))}
      </dl>
      <p class="soft">
        {even_match ? t("progress.even", { bot: botName(even_match) }) : t("progress.unrated")}
      </p>
      {task.problem}
      <div class="row">
        {even_match ? (
          <Button icon="bot" onClick={() => task.run(() => play(even_match))}>
            {t("progress.even.play")}
          </Button>
        ) : (
          <LinkButton href={`/new/${game}`}>{t("ui.play")}</LinkButton>
        )}
      </div>
    </section>
  );
}
