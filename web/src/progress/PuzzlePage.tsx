/** A puzzle on the game's own board. The first action that the board takes is the answer. */

import { useLayoutEffect, useState } from "preact/hooks";
import { get, post, reasonOf, sentence } from "../api/http";
import type { Player, PuzzleVerdict, PuzzleView } from "../api/schema";
import type { BoardProps, GameModule } from "../games/contract";
import { loadGame } from "../games/registry";
import { say, seatNames, type Text, t } from "../i18n";
import { loadWords } from "../i18n/words";
import { namesOf } from "../names";
import { useTitle } from "../pages/Page";
import { here, navigate } from "../router";
import { Layout } from "../table/Layout";
import { Seats, teamNotes } from "../table/Seats";
import { announce, Button, LinkButton, play } from "../ui";
import { choosePlayer, nameOf } from "./players";
import "./progress.css";

interface Props {
  game: string;
  player: Player;
  puzzle: PuzzleView;
  module: GameModule;
}

export async function prepare({ game }: { game: string }) {
  const { player } = await choosePlayer();
  const puzzle = await get<PuzzleView>(`/api/players/${player.id}/puzzles/${game}${here().search}`);
  const [module] = await Promise.all([loadGame(game), loadWords("progress")]);
  return { player, puzzle, module };
}

const nothing = async () => false;

export default function PuzzlePage({ game, player, puzzle, module }: Props) {
  const [verdict, setVerdict] = useState<PuzzleVerdict | null>(null);
  const [refusal, setRefusal] = useState<Text | null>(null);
  const [turn] = useState({ isSent: false });
  const names = namesOf(puzzle.seats).with(puzzle.seat, nameOf(player));
  const offerOf = (text?: string) => puzzle.offers.find((offer) => offer.text === text) ?? null;
  useTitle(`${t("ui.puzzles")} · ${t(`${game}.title`)}`);
  useLayoutEffect(() => {
    seatNames.value = names;
  }, [names.join()]);

  async function act(texts: string | string[]) {
    if (turn.isSent) return false;
    turn.isSent = true;
    try {
      const path = `/api/players/${player.id}/puzzles/${game}/${puzzle.id}`;
      const judged = await post<PuzzleVerdict>(path, { text: [texts].flat()[0] });
      setRefusal(null);
      setVerdict(judged);
      announce(t(judged.right ? "progress.puzzle.right" : "progress.puzzle.wrong"));
      if (judged.right) play("win");
    } catch (error) {
      turn.isSent = false;
      setRefusal(reasonOf(error));
    }
    // The position stays as it is, with both moves drawn on it.
    return false;
  }

  const board: BoardProps = {
    components: puzzle.components,
    options: puzzle.options,
    view: puzzle.view,
    seat: puzzle.seat,
    seats: puzzle.seats.map(({ colour, side }, seat) => ({
      name: names[seat] ?? "",
      colour,
      side,
      bot: false,
      score: puzzle.scores[seat] ?? 0,
    })),
    actors: [puzzle.seat],
    offers: verdict ? [] : puzzle.offers,
    prompt: verdict ? null : puzzle.prompt,
    log: [],
    hint: offerOf(verdict?.best.text),
    played: verdict?.played.text === verdict?.best.text ? null : offerOf(verdict?.played.text),
    race: null,
    readOnly: verdict !== null,
    over: false,
    canUndo: false,
    canConfirm: false,
    act,
    undo: nothing,
    confirm: nothing,
    whyNot: async () => null,
    refuse: setRefusal,
  };
  const progress = module.progress?.(board);
  const bar = (
    <section class="bar puzzle-bar" aria-label={t("ui.puzzles")}>
      <p class="puzzle-about">
        <span>{t(`progress.puzzle.${puzzle.source}`, { number: puzzle.id })}</span>
        {progress && <span>{say(progress)}</span>}
      </p>
      {verdict ? (
        <Judged verdict={verdict} onNext={() => navigate(`/puzzles/${game}`, { replace: true })} />
      ) : (
        <p class="puzzle-words">
          <strong>{t("progress.puzzle.find")}</strong>{" "}
          <span class={refusal ? "puzzle-wrong" : undefined} aria-live="polite">
            {refusal ? sentence(refusal) : say(puzzle.prompt)}
          </span>
        </p>
      )}
    </section>
  );
  return (
    <Layout
      game={game}
      tools={
        <LinkButton
          kind="quiet"
          icon="chart"
          label={t("ui.progress")}
          href={`/progress?game=${game}`}
        />
      }
      seats={
        <Seats
          seats={board.seats}
          due={board.actors}
          winners={[]}
          own={puzzle.seat}
          notes={(seat) => teamNotes(board.seats, seat)}
        />
      }
      board={<module.Board key={verdict === null} {...board} />}
      guide={verdict && <Reason verdict={verdict} />}
      bar={bar}
      side={
        <p class="soft puzzle-words">
          {t("progress.puzzle.count", { solved: puzzle.solved, waiting: puzzle.waiting })}
        </p>
      }
    />
  );
}

function Judged({ verdict, onNext }: { verdict: PuzzleVerdict; onNext(): void }) {
  const { right, best, played } = verdict;
  const key = !right ? "wrong" : played.text === best.text ? "right" : "as_good";
  return (
    <div class="puzzle-verdict">
      <strong class={right ? "puzzle-words puzzle-right" : "puzzle-words puzzle-wrong"}>
        {t(`progress.puzzle.${key}`)}
      </strong>
      <Button kind="primary" size="small" onClick={onNext}>
        {t("progress.puzzle.next")}
      </Button>
    </div>
  );
}

function Reason({ verdict: { best, reason } }: { verdict: PuzzleVerdict }) {
  return (
    <p class="puzzle-reason">
      <b>{t("progress.puzzle.best", { move: best.words ?? best.text })}</b> {sentence(reason)}
    </p>
  );
}
