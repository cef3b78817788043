/** The offers that are buttons rather than places on the board, and a line of help. */

import { t } from "../../i18n";
import { Button, Piece, stopIf } from "../../ui";
import type { SeatColour } from "../contract";
import { hintClass } from "../offers";
import { GemIcon, HenDie } from "./art";
import type { Offer, View } from "./model";
import { Gems } from "./Sheets";
import { isAimed } from "./targets";
import type { Plan } from "./useControls";
import { cardHelp, describeOffer, describeRoute, lineName } from "./words";

const ON_THE_BOARD = ["walk", "scratch", "place", "replace", "give", "take", "draft"];

function buttonsOf(plan: Plan): Offer[] {
  if (plan.among) return plan.among;
  const aimed = plan.lines.get(plan.aim ?? "");
  const others = plan.open.filter((offer) => !ON_THE_BOARD.includes(offer.kind) && !isAimed(offer));
  // A wild's longer pushes may all end where its shorter one does.
  const alike = (a: Offer, b: Offer) =>
    a.kind === "push" && a.die === b.die && a.slides_to === b.slides_to;
  const different = others.filter((offer, at) => !others.slice(0, at).some((b) => alike(offer, b)));
  const last = (offer: Offer) => Number(offer.kind === "pass");
  return [...(aimed ? [aimed] : []), ...different].sort((a, b) => last(a) - last(b));
}

function helpOf(plan: Plan, view: View): string | null {
  if (plan.offers.length === 0) return null;
  if (plan.among) return t("hens.ui.help.which");
  if (plan.power) {
    const card = plan.offers.find(isAimed)?.card ?? "";
    if (card === "farmers_favorite") return t(`hens.ui.help.favorite.${plan.from ? "to" : "from"}`);
    return card === "clever" ? t("hens.ui.help.clever") : cardHelp(card);
  }
  if (["place", "give", "take"].includes(view.phase)) return t(`hens.ui.help.${view.phase}`);
  if (view.phase !== "turn" || buttonsOf(plan).length > 0) return null;
  if (plan.die === null) return t("hens.ui.help.die");
  const [walks, scratches] = [plan.squares.size > 0, plan.lines.size > 0];
  return t(`hens.ui.help.${walks ? (scratches ? "wild" : "walk") : scratches ? "line" : "none"}`);
}

export function Controls({ plan, view, colour }: { plan: Plan; view: View; colour: SeatColour }) {
  const help = helpOf(plan, view);
  return (
    <div class="hens-choices">
      {help && <p class="hens-help">{help}</p>}
      {buttonsOf(plan).map((offer) => (
        <Button
          key={offer.text}
          size="small"
          kind={offer.line || offer.kind === "eat" ? "primary" : "plain"}
          class={hintClass(plan, offer.text)}
          data-offer={offer.text}
          data-means={offer.text}
          {...stopIf(true)}
          onClick={() => plan.take(offer)}
        >
          {offer.die !== undefined && (
            <Piece size="1.4em" label={offer.kind === "push" ? offer.text.slice(5) : undefined}>
              <HenDie face={offer.die} colour={colour} />
            </Piece>
          )}
          {offer.gem && <GemIcon gem={offer.gem} />}
          {offer.kind === "eat" && <Gems gems={offer.eats ?? []} />}
          {labelOf(offer, view.phase)}
        </Button>
      ))}
    </div>
  );
}

function labelOf(offer: Offer, phase: string): string {
  if (offer.line) return t("hens.do.dig", { line: lineName(offer.line) });
  return offer.kind === "walk" ? describeRoute(offer) : describeOffer(offer, phase);
}
