import { useRef, useState } from "preact/hooks";
import { cycleStops, useKeys } from "../../ui";
import { Dock } from "./Dock";
import type { Props } from "./model";
import { Rivals } from "./Rivals";
import { Scene } from "./Scene";
import { BagSheet, EggSheet } from "./Sheets";
import { useControls } from "./useControls";

/** The phases in which a phone gives the egg or the cards more room than the garden. */
const CLOSE_UP = ["place", "give", "take", "draft"];

export function Board(props: Props) {
  const { view, seat } = props;
  const plan = useControls(props);
  const [sheet, setSheet] = useState<number | "bag" | null>(null);
  const watched = useRef(0);
  watched.current = seat ?? view.due ?? view.turn ?? watched.current;
  const close = () => setSheet(null);
  useKeys({
    e: () => setSheet(watched.current),
    n: () => cycleStops(1),
    escape: (plan.power || plan.among !== null) && (() => plan.choose({ power: false })),
  });
  const asked = plan.offers.length > 0;
  return (
    <div
      class="hens"
      data-phase={view.phase}
      data-means={`${seat} ${view.phase}`}
      data-close-up={(asked && CLOSE_UP.includes(view.phase)) || undefined}
    >
      <Scene props={props} plan={plan} onBag={() => setSheet("bag")} />
      <Dock props={props} plan={plan} seat={watched.current} onOpen={setSheet} />
      <Rivals props={props} shown={watched.current} onOpen={setSheet} />
      {sheet === "bag" && <BagSheet props={props} onClose={close} />}
      {typeof sheet === "number" && <EggSheet props={props} seat={sheet} onClose={close} />}
    </div>
  );
}
