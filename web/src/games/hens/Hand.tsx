/** What the dock's seat holds: its dice and its Power Chicken, or the gems in its beak. */

import { useState } from "preact/hooks";
import { capitalise, t } from "../../i18n";
import { explain, Piece, stopIf, useKeys } from "../../ui";
import type { SeatColour } from "../contract";
import { hintClass } from "../offers";
import { Emblem, GemArt, HenDie } from "./art";
import { type Hen, WILD } from "./model";
import { isAimed } from "./targets";
import type { Plan } from "./useControls";
import { cardHelp, cardName, dieName, gemName, purpose } from "./words";

/** Of equal pieces, the one that was tapped shows as chosen, or else the first. */
function useChosen<Piece>(pieces: Piece[], chosen: Piece | null) {
  const [tapped, setTapped] = useState(0);
  return [pieces[tapped] === chosen ? tapped : pieces.indexOf(chosen as Piece), setTapped] as const;
}

export function Hand({ hen, colour, plan }: { hen: Hen; colour: SeatColour; plan: Plan }) {
  const dice = hen.dice ?? [];
  const usable = plan.offers.some(({ die, card }) => die && card !== "high_endurance");
  const [chosen, setTapped] = useChosen(dice, usable ? plan.die : null);
  const keys = dice.map((face) => [
    face === WILD ? "w" : face,
    usable && (() => plan.pickDie(face)),
  ]);
  useKeys(Object.fromEntries(keys));
  const aimless = plan.squares.size + plan.lines.size + plan.movable.size === 0;
  const leadsOn = (face: number) =>
    usable &&
    aimless &&
    face !== plan.die &&
    plan.offers.some((offer) => offer.die === face && isAimed(offer) === plan.power);
  return (
    <div class="hens-dice" role="group" aria-label={t("hens.ui.hand")}>
      {hen.dice?.length === 0 && <p class="hens-help">{t("hens.ui.hand.empty")}</p>}
      {dice.map((face, index) => (
        <button
          key={`${face} ${index - dice.indexOf(face)}`}
          type="button"
          class={`hens-die ${hintClass(plan, ({ die }) => dice.indexOf(die ?? 0) === index)}`}
          data-face={face}
          data-means={face}
          {...stopIf(leadsOn(face))}
          disabled={!usable}
          aria-pressed={index === chosen}
          onClick={() => {
            setTapped(index);
            plan.pickDie(face);
          }}
        >
          <Piece size="100%" label={t("hens.ui.die", { die: dieName(face) })}>
            <HenDie face={face} colour={colour} />
          </Piece>
          <small>{purpose(face, false)}</small>
        </button>
      ))}
    </div>
  );
}

export function Beak({ gems, plan }: { gems: string[]; plan: Plan }) {
  const usable = plan.offers.length > 0;
  const [chosen, setTapped] = useChosen(gems, usable ? plan.gem : null);
  return (
    <div class="hens-beak" role="group" aria-label={t("hens.ui.beak")}>
      {gems.map((gem, index) => (
        <button
          key={index}
          type="button"
          class={`hens-die ${hintClass(plan, (offer) => gems.indexOf(offer.gem ?? "") === index)}`}
          data-gem={gem}
          disabled={!usable}
          aria-pressed={index === chosen}
          onClick={() => {
            setTapped(index);
            plan.choose({ gem });
          }}
        >
          <Piece size="100%">
            <GemArt gem={gem} />
          </Piece>
          <small>{capitalise(gemName(gem))}</small>
        </button>
      ))}
    </div>
  );
}

/** Switches on a power that is aimed on the board; at other times it says what the power does. */
export function PowerCard({ card, plan }: { card: string; plan: Plan }) {
  const aimed = plan.offers.filter(isAimed);
  function toggle() {
    const suits = aimed.some((offer) => offer.die === plan.die);
    const die = card === "clever" ? null : suits ? plan.die : (aimed[0]?.die ?? null);
    const lines = new Set(aimed.map((offer) => offer.old_line));
    const from = lines.size === 1 ? (aimed[0]?.old_line ?? null) : null;
    plan.choose(plan.power ? { power: false, from: null } : { power: true, die, from, aim: null });
  }
  useKeys({ p: aimed.length > 0 && toggle });
  const help = { title: cardName(card), text: cardHelp(card) };
  return (
    <button
      type="button"
      class={`hens-power ${hintClass(plan, (offer) => offer.card === card)}`}
      aria-pressed={aimed.length > 0 ? plan.power : undefined}
      onClick={(event) => (aimed.length > 0 ? toggle() : explain(event.currentTarget, help))}
    >
      <Emblem card={card} />
      {cardName(card)}
    </button>
  );
}

export function Draft({ cards, plan }: { cards: string[]; plan: Plan }) {
  return (
    <div class="hens-draft" role="group" aria-label={t("hens.ui.draft")}>
      {cards.map((card) => {
        const offer = plan.offers.find((each) => each.card === card);
        return (
          <button
            key={card}
            type="button"
            class={`hens-card ${hintClass(plan, (each) => each.card === card)}`}
            data-offer={offer?.text}
            {...stopIf(offer)}
            disabled={!offer}
            onClick={() => offer && plan.take(offer)}
          >
            <Emblem card={card} />
            <strong>{cardName(card)}</strong>
            <span>{cardHelp(card)}</span>
          </button>
        );
      })}
    </div>
  );
}
