/** One seat's egg and whatever it is to do next. */

import { t } from "../../i18n";
import { signed } from "../../numbers";
import { SeatBadge } from "../../ui";
import { Controls } from "./Controls";
import { Egg } from "./Egg";
import { Beak, Draft, Hand, PowerCard } from "./Hand";
import type { Props } from "./model";
import { Held, Place } from "./Rivals";
import { Gems } from "./Sheets";
import { Tray } from "./Tray";
import { isAimed } from "./targets";
import type { Plan } from "./useControls";

interface DockProps {
  props: Props;
  plan: Plan;
  seat: number;
  onOpen(seat: number): void;
}

/** The decisions that another seat's action puts to a player, which get a headline. */
const SUDDEN = ["brace", "pushed", "give", "take"];
/** The short questions, beside which the dice would only be in the way. */
const QUESTIONS = [...SUDDEN, "blocked", "snatch", "tidy"];

export function Dock({ props, plan, seat, onOpen }: DockProps) {
  const { view, seats } = props;
  const [hen, colour] = [view.hens[seat], seats[seat]?.colour];
  if (!hen || !colour) return null;
  const asked = plan.offers.length > 0;
  const eating = view.eating?.seat === seat ? view.eating : null;
  const sudden = asked && SUDDEN.includes(view.phase);
  const holding = !eating && !(asked && QUESTIONS.includes(view.phase)) && !plan.among;
  const shows = plan.offers.some(isAimed) || (holding && !(asked && view.phase === "after"));
  const power = shows && !hen.used && hen.card;
  const owner = (plan.offers[0] ?? plan.hint)?.owner ?? seat;
  // A fight's winner chooses on the loser's egg, beside their own, at which the coach does not point.
  const unmarked = { ...plan, hint: null, played: null };
  return (
    <div
      class={owner === seat ? "hens-dock velvet" : "hens-dock hens-dock-prize velvet"}
      data-sudden={sudden || undefined}
    >
      <Nest props={props} plan={plan} seat={owner} onOpen={onOpen} />
      {owner !== seat && <Nest props={props} plan={unmarked} seat={seat} onOpen={onOpen} />}
      {view.phase === "roll" ? (
        <Tray props={props} hen={hen} colour={colour} />
      ) : view.phase === "draft" ? (
        <Draft cards={view.offer} plan={plan} />
      ) : (
        <div class="hens-controls" data-means={props.log.at(-1)?.index}>
          {sudden && <h2>{t(`hens.ui.sudden.${view.phase}`, { die: view.fight_roll ?? 0 })}</h2>}
          {eating && <Beak gems={eating.gems} plan={plan} />}
          {holding && <Hand hen={hen} colour={colour} plan={plan} />}
          {power && <PowerCard card={power} plan={plan} />}
          <Controls plan={plan} view={view} colour={colour} />
        </div>
      )}
    </div>
  );
}

/** An egg, and under it the unused gems. Both open the sheet that explains the score. */
function Nest({ props, plan, seat, onOpen }: DockProps) {
  const { view, seats, components } = props;
  const [hen, player] = [view.hens[seat], seats[seat]];
  if (!hen || !player) return null;
  const tappable = plan.offers.some((offer) => offer.kind === "aside" || offer.owner === seat);
  return (
    <div class="hens-nest">
      <Egg
        key={seat}
        sizes={components.egg}
        hen={hen}
        colour={player.colour}
        plan={tappable ? plan : undefined}
        hint={plan.hint?.decoration}
        played={plan.played?.decoration}
      />
      <button
        type="button"
        class={tappable ? "hens-tally" : "hens-tally hens-tally-whole"}
        onClick={() => onOpen(seat)}
      >
        <span class="sr-only">{t("hens.ui.egg", { seat })}</span>
        <SeatBadge colour={player.colour} size="1.1em" />
        <Place view={view} hen={hen} />
        <Held hen={hen} />
        {hen.unused.length > 0 ? (
          <>
            <Gems gems={hen.unused} />
            <span class="sr-only">{t("hens.ui.unused", { count: hen.unused.length })}</span>
            {signed(hen.unused_points)}
          </>
        ) : (
          <bdi aria-hidden="true">{player.name}</bdi>
        )}
      </button>
    </div>
  );
}
