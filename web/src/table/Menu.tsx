/** The sheets that open over a table, and the menu that leads to them. */

import type { Site } from "../api/schema";
import { HAS_SERVER } from "../api/transport";
import type { BoardProps, GameModule } from "../games/contract";
import { t } from "../i18n";
import { Preferences } from "../pages/Preferences";
import { RecordLink } from "../pages/RecordLink";
import { Button, Dialog, type IconName, LinkButton } from "../ui";
import { About } from "./About";
import { Help } from "./Help";
import { Invite } from "./Invite";
import { Log } from "./Log";
import { Notices } from "./Notices";
import { Players } from "./Players";
import { Result } from "./Result";
import type { At } from "./session";

export type Sheet = "menu" | "help" | "log" | "players" | "about" | "result";

export const TITLES: Record<Sheet, string> = {
  menu: "ui.menu",
  help: "ui.help",
  log: "ui.log",
  players: HAS_SERVER ? "ui.people" : "ui.players",
  about: "ui.about",
  result: "ui.result",
};

interface Props {
  sheet: Sheet;
  open(sheet: Sheet | null): void;
  at: At;
  known: Site;
  module: GameModule;
  board: BoardProps;
}

function content({ sheet, open, at, known, module, board }: Props) {
  switch (sheet) {
    case "menu":
      return <Menu at={at} open={open} />;
    case "help":
      return <Help game={at.state.table.game} module={module} board={board} />;
    case "log":
      return <Log log={board.log} seats={board.seats} unconfirmed={at.state.pending} />;
    case "about":
      return <About at={at} known={known} />;
    case "result":
      return <Result at={at} seats={board.seats} />;
    case "players":
      return (
        <div class="stack">
          <Invite table={at.state.table} known={known} />
          <Players at={at} known={known} />
        </div>
      );
  }
}

export function Sheets(props: Props) {
  const { sheet, open, at } = props;
  return (
    <Dialog key={sheet} title={t(TITLES[sheet])} onClose={() => open(null)}>
      {content(props)}
      {(sheet === "players" || sheet === "result") && <Notices session={at.session} />}
    </Dialog>
  );
}

function Menu({ at, open }: Pick<Props, "at" | "open">) {
  const item = (sheet: Sheet, icon: IconName) => (
    <Button icon={icon} onClick={() => open(sheet)}>
      {t(TITLES[sheet])}
    </Button>
  );
  return (
    <div class="stack">
      <div class="row">
        <TableTags at={at} />
      </div>
      <div class="menu">
        <LinkButton icon="home" href="/">
          {t("ui.home")}
        </LinkButton>
        {item("help", "help")}
        {item("players", "people")}
        {item("log", "list")}
        {item("about", "dice")}
        <RecordLink table={at.state.table.id} />
      </div>
      <Preferences />
    </div>
  );
}

/** What sets this table apart. */
export function TableTags({ at: { state } }: { at: At }) {
  const { table, live } = state;
  const number = live.series.games.length + (live.status === "over" ? 0 : 1);
  const tags = [
    live.series.length > 1 && t("ui.series.game", { number, count: live.series.length }),
    table.daily && t("ui.daily"),
    table.guided && t("ui.guided"),
    // Once the game has begun, the bar says so.
    table.chosen_seed && live.status === "lobby" && t("ui.seed.chosen"),
  ];
  return (
    <>
      {tags.filter(Boolean).map((tag) => (
        <span key={tag} class="tag">
          {tag}
        </span>
      ))}
    </>
  );
}
