import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { BoardProps, Tip } from "../games/contract";
import { has, t } from "../i18n";
import { stored } from "../stored";
import { announce, Button } from "../ui";
import type { At } from "./session";

/** The tips that have been shown in the latest guided game, so that a reload repeats none. */
const taught = stored("guide", { table: "", keys: [] as string[] });

/** Shows each tip once, from its moment until it is closed or the learner moves. */
export function Guide({ at, board, tips }: { at: At; board: BoardProps; tips: Tip<BoardProps>[] }) {
  const table = at.state.table.id;
  const moves = at.session.moves.value;
  const [shown, setShown] = useState<{ tip: Tip<BoardProps>; moves: number } | null>(null);
  const tip = shown?.moves === moves ? shown.tip : undefined;
  const keys = taught.value.table === table ? taught.value.keys : [];

  useEffect(() => {
    // While a move is under way the props may be new and the count of moves still old.
    if (tip || board.busy) return;
    const next = tips.find(({ key, when }) => !keys.includes(key) && when(board));
    if (!next) return;
    taught.value = { table, keys: [...keys, next.key] };
    setShown({ tip: next, moves });
    announce(t(next.key));
  });

  return tip ? <TipCard key={tip.key} tip={tip} onClose={() => setShown(null)} /> : null;
}

function TipCard({ tip, onClose }: { tip: Tip<BoardProps>; onClose(): void }) {
  const card = useRef<HTMLElement>(null);
  const [low, setLow] = useState(false);
  useLayoutEffect(() => {
    const targets = tip.target ? [...document.querySelectorAll(tip.target)] : [];
    const stage = card.current?.parentElement?.getBoundingClientRect();
    const boxes = targets.map((target) => target.getBoundingClientRect());
    if (!stage || boxes.length === 0) return;
    const above = Math.min(...boxes.map((box) => box.top)) - stage.top;
    const below = stage.bottom - Math.max(...boxes.map((box) => box.bottom));
    setLow(below > above);
    for (const target of targets) target.setAttribute("data-pointed", "");
    return () => {
      for (const target of targets) target.removeAttribute("data-pointed");
    };
  }, [tip]);
  return (
    <section
      ref={card}
      class={low ? "tip tip-low" : "tip"}
      aria-label={t("ui.tip")}
      data-tip={tip.key}
    >
      <p>
        {has(`${tip.key}.title`) && <strong>{t(`${tip.key}.title`)}</strong>}
        {t(tip.key)}
      </p>
      <Button kind="primary" size="small" onClick={onClose}>
        {t("ui.tip.close")}
      </Button>
    </section>
  );
}
