import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { Wordmark } from "../pages/Page";
import { useMedia } from "../ui/hooks";
import "./layout.css";
import "./bar.css";

interface Props {
  game: string;
  /** Buttons at the top. On a narrow screen only the last one shows. */
  tools: ComponentChildren;
  seats: ComponentChildren;
  /** A guided game's tips, and what the table has to advise. */
  guide?: ComponentChildren;
  board: ComponentChildren;
  /** The board may be out of date, and is greyed. */
  stale?: boolean;
  /** What lies over the board. */
  over?: ComponentChildren;
  bar: ComponentChildren;
  /** Beside the board, where there is room. */
  side: ComponentChildren;
}

/** The screen of a table or a replay: nearly all of it is the board's. */
export function Layout({ game, tools, seats, guide, board, stale, over, bar, side }: Props) {
  const wide = useMedia("(min-width: 900px) and (min-height: 481px)");
  return (
    <main class="table" tabIndex={-1} data-game={game}>
      <div class="table-title">
        {wide && <Wordmark />}
        <h1 class={wide ? undefined : "sr-only"}>{t(`${game}.title`)}</h1>
      </div>
      <div class="table-tools">{tools}</div>
      {seats}
      {guide}
      <div class="stage">
        <section
          class={stale ? "board board-stale" : "board"}
          aria-label={t("ui.board")}
          tabIndex={-1}
        >
          {board}
        </section>
        {over}
      </div>
      {bar}
      {wide && <div class="table-side">{side}</div>}
    </main>
  );
}
