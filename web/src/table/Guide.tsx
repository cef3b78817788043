import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { BoardProps, RulesCard, Tip } from "../games/contract";
import { has, say, t } from "../i18n";
import { stored } from "../stored";
import { announce, Button, stopIf } from "../ui";
import type { At } from "./session";
import "./guide.css";

/** The tips that have been shown in the latest guided game, so that a reload repeats none. */
const taught = stored("guide", { table: "", keys: [] as string[] });

interface Props {
  at: At;
  board: BoardProps;
  tips: Tip<BoardProps>[];
  /** The rules of the step, whose first point shows between tips. */
  card: RulesCard | undefined;
}

/** Shows each tip once, from its moment until it is closed or the learner moves. */
export function Guide({ at, board, tips, card }: Props) {
  const table = at.state.table.id;
  const [moves, busy] = [at.session.moves.value, at.session.busy.value];
  const [shown, setShown] = useState<{ tip: Tip<BoardProps>; moves: number } | null>(null);
  const tip = shown?.moves === moves ? shown.tip : undefined;
  const keys = taught.value.table === table ? taught.value.keys : [];
  useEffect(() => {
    // While a move is under way the props may be new and the count of moves still old.
    if (tip || busy) return;
    const next = tips.find(({ key, when }) => !keys.includes(key) && when(board));
    if (!next) return;
    taught.value = { table, keys: [...keys, next.key] };
    setShown({ tip: next, moves });
    announce(t(next.key));
  });
  return (
    <section class="guide" aria-label={t("ui.tip")}>
      {tip ? (
        <TipCard key={tip.key} tip={tip} onClose={() => setShown(null)} />
      ) : (
        card && (
          <div class="reminder">
            <p>
              <strong>{say(card.title)}</strong> {say(card.points[0] ?? "")}
            </p>
          </div>
        )
      )}
    </section>
  );
}

function TipCard({ tip, onClose }: { tip: Tip<BoardProps>; onClose(): void }) {
  useLayoutEffect(() => {
    const targets = tip.target ? [...document.querySelectorAll(tip.target)] : [];
    for (const target of targets) target.setAttribute("data-pointed", "");
    return () => {
      for (const target of targets) target.removeAttribute("data-pointed");
    };
  }, [tip]);
  return (
    <div class="tip" data-tip={tip.key}>
      <p>
        {has(`${tip.key}.title`) && <strong>{t(`${tip.key}.title`)}</strong>} {t(tip.key)}
      </p>
      <Button
        kind="primary"
        size="small"
        icon="check"
        label={t("ui.tip.close")}
        onClick={onClose}
        {...stopIf(true, true)}
      />
    </div>
  );
}
