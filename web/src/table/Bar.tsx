import type { ComponentChildren } from "preact";
import { type BoardProps, CHANCE, type LogEntry, type Text } from "../games/contract";
import { say, t } from "../i18n";
import { namesAt, verdict } from "../names";
import { Button, Icon, SeatBadge, stopIf } from "../ui";
import { linesOf } from "./Log";
import type { Sheet } from "./Menu";
import type { At } from "./session";

/** Whose turn it is and what to do, in one line. */
export function statusOf({ state: { live }, names }: At): string {
  if (live.result) return verdict(names, live.result.winners, live.scores, live.seats);
  if (live.prompt) return say(live.prompt);
  if (live.race && live.race.phase !== "running") return t("ui.race.get_ready");
  const who = namesAt(names, live.waiting, 3);
  return who ? t("ui.waiting", { who }) : "";
}

/** The latest entry; but a turn that opens with a roll, which the board shows, keeps the rival's move. */
function headline({ log, seat, prompt }: BoardProps): LogEntry | undefined {
  const told = log.filter((entry) => entry.lines.length > 0);
  const move = told.findLast((entry) => entry.actor !== CHANCE);
  return prompt && move && move.actor !== seat ? move : told.at(-1);
}

interface Props {
  at: At;
  board: BoardProps;
  progress: Text | null;
  /** Takes the place of the prompt while hints show. */
  hints: ComponentChildren;
  onHint: (() => void) | null;
  open(sheet: Sheet): void;
}

/** The strip under the board: the last thing that happened, the prompt, take back and confirm. */
export function Bar({ at, board, progress, hints, onHint, open }: Props) {
  const { live, table } = at.state;
  const chosenDice = table.chosen_seed && !table.daily && !table.guided;
  const acting = live.prompt && live.seat !== null ? board.seats[live.seat] : undefined;
  const latest = headline(board);
  return (
    <section
      class={acting ? "bar bar-due" : "bar"}
      style={{ "--seat": acting && `var(--${acting.colour})` }}
      aria-label={t("ui.bar")}
      data-version={live.version}
      data-busy={at.session.busy}
      data-status={live.status}
    >
      <div class="bar-news" hidden={Boolean(hints)}>
        <button type="button" class="bar-latest" onClick={() => open("log")}>
          <Icon name="list" />
          <span class="sr-only">{t("ui.log")}: </span>
          <span key={latest?.index}>
            {latest ? linesOf([latest]).join(" ") : t("ui.log.empty")}
          </span>
        </button>
        {chosenDice && (
          <button type="button" class="bar-chosen" onClick={() => open("about")}>
            <span class="tag">{t("ui.seed.chosen")}</span>
          </button>
        )}
        <button type="button" class="bar-progress" onClick={() => open("help")}>
          {progress && say(progress)}
          <span class="sr-only"> {t("ui.help")}</span>
          <Icon name="help" />
        </button>
      </div>
      <div class="bar-turn" hidden={Boolean(hints)}>
        {acting && <SeatBadge colour={acting.colour} />}
        <p class="prompt">
          {acting && live.mine.length > 1 && (
            <>
              <bdi class="prompt-name">{acting.name}</bdi>
              {" · "}
            </>
          )}
          {statusOf(at)}
        </p>
        {live.mine.length === 0 && !board.over && <span class="tag">{t("ui.watching")}</span>}
        {onHint && <Button kind="quiet" icon="hint" label={t("ui.hint")} onClick={onHint} />}
        {board.canUndo && <Button icon="undo" label={t("ui.undo")} onClick={board.undo} />}
        {board.canConfirm && (
          <Button kind="primary" icon="check" onClick={board.confirm} {...stopIf(true)}>
            {t("ui.confirm")}
          </Button>
        )}
        {board.over && (
          <Button kind="primary" onClick={() => open("result")} {...stopIf(true)}>
            {t("ui.result")}
          </Button>
        )}
      </div>
      {hints}
    </section>
  );
}
