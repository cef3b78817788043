/** Naming, moving, exporting and deleting a player, and adding another. */

import { useState } from "preact/hooks";
import { saveReply } from "../api/files";
import { post, request } from "../api/http";
import type { Player, PlayerKey, Site } from "../api/schema";
import { HAS_SERVER } from "../api/transport";
import { t } from "../i18n";
import { myName } from "../names";
import { navigate } from "../router";
import { Reach } from "../table/Invite";
import { Button, Dialog, type IconName, LinkButton } from "../ui";
import { useTask } from "../ui/useTask";
import { nameOf } from "./players";
import "../table/players.css";

interface Props {
  player: Player;
  players: Player[];
  known: Site;
}

const ICONS = {
  rename: "pencil",
  add: "plus",
  move: "next",
  recovery: "lock",
  delete: "trash",
} satisfies Record<string, IconName>;
type Tool = keyof typeof ICONS;

export function PlayerTools({ player, players, known }: Props) {
  const [tool, setTool] = useState<Tool | null>(null);
  const [key, setKey] = useState("");
  const task = useTask();
  const path = `/api/players/${player.id}`;
  const name = nameOf(player);

  async function newKey(kind: "link" | "recovery") {
    setKey((await post<PlayerKey>(`${path}/keys`, { kind })).key);
  }

  async function open(chosen: Tool) {
    setKey("");
    if (chosen === "move") await newKey("link");
    setTool(chosen);
  }

  async function giveName(to: string, given: string) {
    const named = await post<Player>(to, { name: given });
    if (to === path && myName.value === player.name) myName.value = named.name;
    navigate(`/progress?player=${named.id}`, { replace: true });
  }

  async function remove() {
    await request(path, { method: "DELETE" });
    if (myName.value === player.name) myName.value = "";
    navigate(players.length > 1 ? "/progress" : "/", { replace: true });
  }

  const button = (one: Tool) => (
    <Button
      size="small"
      kind={one === "delete" ? "danger" : "plain"}
      icon={ICONS[one]}
      onClick={() => task.run(() => open(one))}
    >
      {t(`progress.${one}`)}
    </Button>
  );
  return (
    <section class="card panel stack">
      <h2>{t("progress.tools")}</h2>
      <p class="soft">{t("progress.tools.help")}</p>
      <div class="row">
        {button("rename")}
        {button("add")}
        {HAS_SERVER && (
          <>
            {button("move")}
            {button("recovery")}
            <LinkButton size="small" icon="upload" href="/claim">
              {t("progress.claim")}
            </LinkButton>
          </>
        )}
        <Button
          size="small"
          icon="download"
          onClick={() => task.run(() => saveReply(`${path}/export`))}
        >
          {t("progress.export")}
        </Button>
        {button("delete")}
      </div>
      {tool === null && task.problem}
      {tool && (
        <Dialog title={t(`progress.${tool}`)} onClose={() => setTool(null)}>
          <div class="stack">
            {tool !== "move" && <p>{t(`progress.${tool}.help`)}</p>}
            {(tool === "rename" || tool === "add") && (
              <NameForm
                first={tool === "add" ? "" : player.name}
                others={players.filter((one) => tool === "rename" && one !== player)}
                onName={(given) =>
                  task.run(() => giveName(tool === "add" ? "/api/players" : path, given))
                }
              />
            )}
            {tool === "move" && (
              <>
                <Reach path={`/claim#${key}`} known={known}>
                  {() => <p>{t("progress.move.help")}</p>}
                </Reach>
                {!known.shared && <p class="notice">{t("ui.invite.local")}</p>}
              </>
            )}
            {tool === "recovery" &&
              (key ? (
                <p class="code progress-code">{key.match(/.{4}/g)?.join(" ")}</p>
              ) : (
                <Button kind="primary" onClick={() => task.run(() => newKey("recovery"))}>
                  {t("progress.recovery.make")}
                </Button>
              ))}
            {tool === "delete" && (
              <Button kind="danger" icon="trash" onClick={() => task.run(remove)}>
                {t("progress.delete.confirm", { name })}
              </Button>
            )}
            {task.problem}
          </div>
        </Dialog>
      )}
    </section>
  );
}

function NameForm(props: { first: string; others: Player[]; onName(name: string): Promise<void> }) {
  const [name, setName] = useState(props.first);
  const reading = (text: string) => text.trim().normalize("NFKC").toLowerCase();
  const twin = props.others.find((one) => one.name && reading(one.name) === reading(name));
  return (
    <form
      class="stack"
      onSubmit={(submit) => {
        submit.preventDefault();
        void props.onName(name);
      }}
    >
      <input
        class="input"
        aria-label={t("ui.name")}
        maxLength={40}
        value={name}
        onInput={(input) => setName(input.currentTarget.value)}
      />
      {twin && <p class="notice">{t("progress.rename.merges", { name: twin.name })}</p>}
      <Button type="submit" kind="primary" disabled={!name.trim()}>
        {t("progress.save")}
      </Button>
    </form>
  );
}
