import type { BoardProps, GameModule, Text } from "../games/contract";
import { say, t } from "../i18n";
import { LinkButton } from "../ui";

const PAGE_KEYS: [string, Text][] = [
  ["Tab", "ui.keys.tab"],
  ["← ↑ → ↓", "ui.keys.arrows"],
  ["Enter", "ui.keys.enter"],
  ["U", "ui.undo"],
  ["C", "ui.confirm"],
  ["H", "ui.hint"],
  ["L", "ui.log"],
  ["?", "ui.help"],
];

/** The rules of the current step, and the keys. */
export function Help(props: { game: string; module: GameModule; board: BoardProps }) {
  const { game, module, board } = props;
  const card = module.rulesCard?.(board);
  const own = module.keys ?? [];
  const keys = [...own, ...PAGE_KEYS.filter(([key]) => !own.some(([other]) => other === key))];
  return (
    <div class="stack">
      {board.prompt && <p class="notice">{say(board.prompt)}</p>}
      {card && (
        <section class="rules-card">
          <h3>{say(card.title)}</h3>
          <ul>
            {card.points.map((point, i) => (
              <li key={i}>{say(point)}</li>
            ))}
          </ul>
        </section>
      )}
      <LinkButton icon="book" href={`/rules/${game}`}>
        {t("ui.rules.all")}
      </LinkButton>
      <details>
        <summary>{t("ui.keys")}</summary>
        <dl class="keys">
          {keys.map(([key, does]) => (
            <div key={key}>
              <dt>
                <kbd>{key}</kbd>
              </dt>
              <dd>{say(does)}</dd>
            </div>
          ))}
        </dl>
      </details>
    </div>
  );
}
