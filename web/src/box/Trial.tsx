/** A quick balance report of a draft beside its original. The lab's own words are English. */

import { save } from "../api/files";
import type { Json } from "../games/contract";
import { capitalise, t } from "../i18n";
import { Button } from "../ui";
import { LongJob } from "./LongJob";
import "./trial.css";

interface Report {
  games: number;
  findings: { text: string; warns: boolean }[];
  figures: { label: string; values: string[]; changed: boolean }[];
  html: string;
}

interface Props {
  game: string;
  edition: Json;
  /** Null for the built-in edition. */
  original: Json | null;
  onClose(): void;
}

export function Trial({ game, edition, original, onClose }: Props) {
  return (
    <LongJob<Report>
      title={t("box.test")}
      doing={t("box.test.playing")}
      path={`/api/box/${game}/test`}
      question={{ edition, original }}
      onClose={onClose}
    >
      {(report) => <Figures report={report} game={game} />}
    </LongJob>
  );
}

function Figures({ report, game }: { report: Report; game: string }) {
  return (
    <>
      <p class="soft">{t("box.test.played", { games: report.games })}</p>
      <table class="trial-figures">
        <thead>
          <tr>
            <td />
            <th scope="col">{t("box.test.original")}</th>
            <th scope="col">{t("box.test.draft")}</th>
          </tr>
        </thead>
        <tbody lang="en">
          {report.figures.map(({ label, values, changed }) => (
            <tr key={label} class={changed ? "trial-changed" : undefined}>
              <th scope="row">{capitalise(label)}</th>
              <td>{values[0]}</td>
              <td>{values[1]}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {report.findings.map(({ text, warns }) => (
        <p key={text} lang="en" class={warns ? "problem" : "notice"}>
          {text}
        </p>
      ))}
      <Button icon="download" onClick={() => save(report.html, `${game}-report.html`)}>
        {t("box.test.whole")}
      </Button>
    </>
  );
}
