/** A score pad for a game on a real table. What is entered stays in this browser. */

import { useState } from "preact/hooks";
import type { Json } from "../games/contract";
import { capitalise, say, t } from "../i18n";
import { settled } from "../newgame/options";
import { Button, Icon, SeatBadge } from "../ui";
import { type About, download, loadAbout, moduleOf, useAnswer } from "./api";
import type { Change, Line, PadModule, Score, Tally } from "./contract";
import { Panel, Picks, upTo } from "./controls";
import { Frame, Problems } from "./Frame";
import { kept, remembered } from "./kept";
import { PadSetup } from "./PadSetup";

const PADS = import.meta.glob<PadModule>("../games/*/box/pad.tsx", { import: "default" });

export interface Sheet {
  /** Null for the built-in one. */
  edition: Json | null;
  tally: Tally;
}

export async function prepare({ game }: { game: string }) {
  const [about, pad] = await Promise.all([loadAbout(game), moduleOf(PADS, game)]);
  return { about, pad };
}

function begin(pad: PadModule, edition: Json, names: string[], options: Json): Tally {
  const tally: Tally = { ...pad.blank(edition), players: [], options };
  for (const name of names) tally.players.push({ ...pad.newPlayer(edition, tally), name });
  return tally;
}

export default function PadPage({ about, pad }: { about: About; pad: PadModule }) {
  const { game, standard } = about;
  const nobody = upTo(pad.players).map(() => "");
  const sheet = kept<Sheet>(`pad.${game}`, {
    edition: null,
    tally: begin(pad, standard, nobody, {}),
  });
  const showsTool = remembered(`pad.${game}.tool`, false);
  const [chosen, choose] = useState(0);
  const [isSettingUp, setSettingUp] = useState(false);

  const edition = sheet.value.edition ?? standard;
  const { players } = sheet.value.tally;
  const options = about.info.options.filter(({ name }) => pad.options.includes(name));
  const tally = {
    ...sheet.value.tally,
    options: settled(options, sheet.value.tally.options, players.length),
  };
  const question = { tally, edition: sheet.value.edition };
  const { answer: score, problems, fresh } = useAnswer<Score>(`/api/box/${game}/score`, question);
  const names = players.map(({ name }, i) => name.trim() || t("paper.player", { number: i + 1 }));
  const seat = Math.min(chosen, players.length - 1);
  const change: Change<Tally> = (edit, stroke) =>
    sheet.change((draft) => edit(draft.tally), stroke);
  const isScored = problems.length === 0;

  function restart(next: Json | null) {
    const given = players.map(({ name }) => name);
    sheet.replace({ edition: next, tally: begin(pad, next ?? standard, given, tally.options) });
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
      {isScored &&
        score?.notes.map((note, i) => (
          <p key={i} class="notice">
            {say(note, names)}
          </p>
        ))}
    </div>
  );
  const leads = (i: number) =>
    isScored && score?.winners.includes(i) && score.winners.length < players.length;
  return (
    <Frame game={game} page="pad" actions={tabs}>
      <div class="box-top">
        <div class="box-totals" role="group" aria-label={t("box.pad.players")} aria-busy={!fresh}>
          {names.map((name, i) => (
            <button key={i} type="button" aria-pressed={i === seat} onClick={() => choose(i)}>
              <span>
                {pad.colour && <SeatBadge colour={pad.colour(tally, i)} size={14} />} {name}
              </span>
              <strong>
                {leads(i) && <Icon name="crown" />}
                {(isScored ? score?.total[i] : undefined) ?? "–"}
              </strong>
            </button>
          ))}
        </div>
        <Button icon="people" label={t("box.pad.setup")} onClick={() => setSettingUp(true)} />
        <Button icon="undo" label={t("box.undo")} disabled={!sheet.canUndo} onClick={sheet.undo} />
      </div>
      <div class="box-columns">
        <div class="stack">
          <pad.Pad terms={about.terms} {...{ edition, tally, change, score, notes, names, seat }} />
        </div>
        <div class="stack box-side">
          <Panel title={t("box.pad.sums", { name: names[seat] ?? "" })}>
            <Sums
              lines={(isScored && score?.lines[seat]) || []}
              total={isScored ? score?.total[seat] : undefined}
            />
          </Panel>
          <div class="row">
            <Button icon="trash" size="small" onClick={() => restart(sheet.value.edition)}>
              {t("box.pad.clear")}
            </Button>
            <Button
              icon="download"
              size="small"
              onClick={() =>
                download(
                  JSON.stringify({ format: 1, game, ...tally }, null, 1),
                  `${game}-tally.json`,
                )
              }
            >
              {t("box.pad.file")}
            </Button>
            <Button
              icon="download"
              size="small"
              disabled={!fresh}
              onClick={() => download(`\ufeff${score?.csv}`, `${game}-scores.csv`)}
            >
              {t("box.pad.csv")}
            </Button>
          </div>
        </div>
      </div>
      <div class="box-bottom">
        <Problems problems={problems} placed={false} />
      </div>
      {isSettingUp && (
        <PadSetup
          {...{ about, pad, tally, change, names, options }}
          edition={sheet.value.edition}
          onEdition={restart}
          onClose={() => setSettingUp(false)}
        />
      )}
    </Frame>
  );
}

function Sums({ lines, total }: { lines: Line[]; total: number | undefined }) {
  return (
    <table class="box-sums">
      <tbody>
        {lines.map(({ key, label, working, points }) => (
          <tr key={key}>
            <th scope="row">{capitalise(say(label))}</th>
            <td class="soft">{typeof working === "string" ? working : say(working)}</td>
            <td>{points}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={2}>
            {t("paper.total")}
          </th>
          <td>{total ?? "–"}</td>
        </tr>
      </tfoot>
    </table>
  );
}
