import { t } from "../i18n";
import { botName, namesAt } from "../names";
import type { At } from "./session";

/** Who else has had a hand in the seats' games: stand-ins, earlier players and the coach. */
export function HelpHad({ at: { state, names } }: { at: At }) {
  const { stand_ins, former, hinted, before } = state.live.help;
  const lines = [
    ...stand_ins.map(({ seat, why, bot, moves }) => {
      const what = t(`ui.help_had.${why}`, { seat, level: botName(bot) });
      return moves === null ? what : `${what} ${t("ui.help_had.moves", { count: moves })}`;
    }),
    ...former.map(({ seat, name }) =>
      t("ui.help_had.former", { seat, name: name || t("table.former") }),
    ),
  ];
  if (hinted.length > 0) lines.push(t("ui.help_had.hints", { who: namesAt(names, hinted) }));
  if (before) lines.push(t("ui.help_had.before"));
  if (lines.length === 0) return null;
  return (
    <div class="notice help-had">
      {lines.map((line, i) => (
        <p key={i}>{line}</p>
      ))}
    </div>
  );
}
