/** A score pad for a game on a real table. It shows what was entered; the server does the sums. */

import { useEffect, useState } from "preact/hooks";
import { save } from "../api/files";
import { post, randomId, sentence } from "../api/http";
import type { Message } from "../games/contract";
import { say, t } from "../i18n";
import { listOf } from "../names";
import { houseRules } from "../newgame/household";
import { settled } from "../newgame/options";
import { navigate } from "../router";
import { Button, Dialog, Icon, SeatBadge } from "../ui";
import { useTask } from "../ui/useTask";
import { useAnswer } from "./api";
import type { Change, PadModule, Score, Tally } from "./contract";
import { Panel, Picks, upTo } from "./controls";
import { alike } from "./editions";
import { Frame, Problems } from "./Frame";
import { openItem, openOnShelf, putOnTop, remembered } from "./kept";
import { Mistakes, placed, Said, Warning } from "./mistakes";
import { PadSetup } from "./PadSetup";
import { afresh, begin, type Kit, loadKit, namesOn, type Sheet, upToDate } from "./pads";
import { Shelved } from "./Shelved";
import { Sums } from "./Sums";
import { shelve } from "./shelf";

export async function prepare({ game }: { game: string }) {
  const kit = await loadKit(game);
  openItem("pad", game);
  return kit;
}

/** A mistake with its player, if it is one player's, and in words that name them. */
function blamed(pad: PadModule, tally: Tally, problem: Message) {
  const { path = [], cause = problem } = placed(problem) ?? {};
  const own = path[0] === "players" && typeof path[1] === "number" ? path[1] : undefined;
  const { seat = own, where } = pad.blame?.(tally, path) ?? {};
  const place = [namesOn(tally)[seat ?? -1], where].flatMap((part) => part ?? []);
  const words = place.length > 0 ? t("box.problem", { place, cause }) : sentence(cause);
  return { path, cause, words, seat };
}

export default function PadPage(kit: Kit) {
  const { about, pad } = kit;
  const { game } = about;
  const nobody = upTo(pad.players).map(() => "");
  const sheet = openOnShelf<Sheet>("pad", game, (stored) =>
    stored ? upToDate(kit, stored) : begin(kit, null, nobody, { ...houseRules(game) }),
  );
  const showsTool = remembered(`pad.${game}.tool`, false);
  const [chosen, choose] = useState(0);
  const [dialog, show] = useState<"setup" | "earlier" | null>(null);
  const task = useTask();

  const { report, open } = sheet.value;
  const edition = sheet.value.edition ?? about.standard;
  const { players } = sheet.value.tally;
  const options = about.info.options.filter(({ name }) => pad.options.includes(name));
  const tally = {
    ...sheet.value.tally,
    options: settled(options, sheet.value.tally.options, players.length),
  };
  const question = { tally, edition: sheet.value.edition, partial: true };
  const { answer, problems, fresh } = useAnswer<Score>(`/api/box/${game}/score`, question);
  const score = problems.length === 0 ? answer : undefined;
  const mistakes = (score?.mistakes ?? []).map((problem) => blamed(pad, tally, problem));
  const isSound = fresh && mistakes.length === 0;
  const names = namesOn(tally);
  const seat = Math.min(chosen, players.length - 1);
  const change: Change<Tally> = (edit, stroke) =>
    sheet.change((draft) => edit(draft.tally), stroke);
  const isBlank = (one: Sheet) => alike(one.tally, afresh(kit, one).tally);
  const isWrong = (i: number) => mistakes.some((mistake) => mistake.seat === i);
  const totalOf = (i: number) => (isWrong(i) ? undefined : score?.total[i]);

  // Its own copy is what it falls back on, should the saved edition be deleted.
  useEffect(() => {
    if (sheet.value.editionId) sheet.note({});
  }, [sheet.id, JSON.stringify(edition)]);

  /** The pad that is left stays on the shelf, unless it is blank. */
  function turnToPad(id: string, next: Sheet) {
    if (isBlank(sheet.value) && !report) shelve("pad", game, sheet.id, null);
    putOnTop("pad", game, id, next);
    choose(0);
    show(null);
    scrollTo(0, 0);
  }

  const tabs = pad.tool && (
    <Picks
      class="box-tabs"
      label={t("box.pad.title")}
      choices={[
        { value: false, label: t("box.pad.scores") },
        { value: true, label: t(pad.tool.label) },
      ]}
      chosen={showsTool.value}
      onPick={(value) => {
        showsTool.value = value;
      }}
    />
  );
  if (pad.tool && showsTool.value) {
    return (
      <Frame game={game} page="pad" actions={tabs}>
        <pad.tool.Tool edition={edition} />
      </Frame>
    );
  }

  const notes = (
    <div class="box-notes" role="status">
      {mistakes.length === 0 &&
        score?.notes.map((note, i) => (
          <p key={i} class="notice">
            {say(note, names)}
          </p>
        ))}
    </div>
  );
  const leads = (i: number) =>
    mistakes.length === 0 && score?.winners.includes(i) && score.winners.length < players.length;
  const turnTo = (next: number) => sheet.note({ open: next });
  const file = () => JSON.stringify({ format: 1, game, ...tally }, null, 1);
  const handIn = async ({ path, back }: NonNullable<Sheet["report"]>) => {
    await post(path, { tally });
    navigate(back);
  };
  return (
    <Frame game={game} page="pad" actions={tabs}>
      <div class="box-top">
        <div
          class="box-totals"
          role="group"
          aria-label={t("box.pad.players")}
          aria-busy={(!fresh && problems.length === 0) || undefined}
        >
          {names.map((name, i) => (
            <button
              key={i}
              type="button"
              aria-pressed={i === seat}
              data-means={i}
              onClick={() => choose(i)}
            >
              <span>
                {pad.colour && <SeatBadge colour={pad.colour(tally, i)} size={14} />} {name}
              </span>
              <strong>
                {leads(i) && <Icon name="crown" />}
                {totalOf(i) ?? "–"}
              </strong>
              {isWrong(i) && <Warning />}
            </button>
          ))}
        </div>
        {!report && (
          <Button icon="people" label={t("box.pad.setup")} onClick={() => show("setup")} />
        )}
        <Button icon="undo" label={t("box.undo")} disabled={!sheet.canUndo} onClick={sheet.undo} />
      </div>
      <div class="box-columns">
        <div class="stack">
          <Mistakes.Provider value={mistakes}>
            <pad.Pad
              key={sheet.id}
              terms={about.terms}
              {...{ edition, tally, change, score, notes, open, turnTo, names, seat }}
            />
          </Mistakes.Provider>
          <Said mistakes={mistakes.filter((mistake) => mistake.seat === undefined)} />
          <Problems problems={problems} />
        </div>
        <div class="stack box-side">
          <Panel title={t("box.pad.sums", { name: names[seat] ?? "" })}>
            {isWrong(seat) && <p class="box-help">{t("box.pad.unscored")}</p>}
            <Sums lines={(!isWrong(seat) && score?.lines[seat]) || []} total={totalOf(seat)} />
          </Panel>
          {report && (
            <Button
              kind="primary"
              icon="check"
              disabled={!isSound}
              onClick={() => task.run(() => handIn(report))}
            >
              {t("box.pad.report")}
            </Button>
          )}
          {task.problem}
          <div class="row">
            <Button
              icon="plus"
              size="small"
              disabled={isBlank(sheet.value) && !report}
              onClick={() => turnToPad(randomId(), afresh(kit, sheet.value))}
            >
              {t("box.pad.new")}
            </Button>
            <Button
              icon="list"
              size="small"
              disabled={sheet.others.length === 0}
              onClick={() => show("earlier")}
            >
              {t("box.pad.earlier")}
            </Button>
            <Button icon="download" size="small" onClick={() => save(file(), `${game}-tally.json`)}>
              {t("box.pad.file")}
            </Button>
            <Button
              icon="download"
              size="small"
              disabled={!isSound}
              onClick={() => save(`\ufeff${score?.csv}`, `${game}-scores.csv`)}
            >
              {t("box.pad.csv")}
            </Button>
          </div>
        </div>
      </div>
      {dialog === "setup" && (
        <PadSetup
          {...{ kit, tally, names, options }}
          edition={sheet.value.edition}
          change={sheet.change}
          onClose={() => show(null)}
        />
      )}
      {dialog === "earlier" && (
        <Dialog title={t("box.pad.title")} onClose={() => show(null)}>
          <Shelved
            title={t("box.pad.earlier")}
            kind="pad"
            game={game}
            items={sheet.others.map((one) => ({ ...one, name: listOf(namesOn(one.value.tally)) }))}
            onOpen={(id) =>
              turnToPad(id, sheet.others.find((one) => one.id === id)?.value ?? sheet.value)
            }
          />
        </Dialog>
      )}
    </Frame>
  );
}
