/** The other seats at a glance, and the Power Chickens that wait to be drafted. */

import { t } from "../../i18n";
import { Explain, Icon, memo, Piece, SeatBadge } from "../../ui";
import { Emblem, HenDie } from "./art";
import { Egg } from "./Egg";
import type { Hen, Props, View } from "./model";
import { cardHelp, cardName, dieName } from "./words";

const BEFORE_ORDER = ["farmer", "scatter", "deal", "roll", "peck", "roll_off", "over"];

/** The seat's place in this round's pecking order, once there is one. */
export function Place({ view, hen }: { view: View; hen: Hen }) {
  if (BEFORE_ORDER.includes(view.phase)) return null;
  const words = t("hens.ui.place", { place: hen.place, total: hen.total });
  return (
    <span class="hens-place" role="img" aria-label={words} title={words}>
      {hen.place}
    </span>
  );
}

export function Held({ hen: { card, used } }: { hen: Hen }) {
  if (!card) return null;
  const words = t(used ? "hens.ui.used" : "hens.ui.holds", { card: cardName(card) });
  return (
    <span
      class="hens-held"
      data-used={used || undefined}
      role="img"
      aria-label={words}
      title={words}
    >
      <Emblem card={card} />
    </span>
  );
}

interface RivalsProps {
  props: Props;
  /** The seat that the dock shows. */
  shown: number;
  onOpen(seat: number): void;
}

export const Rivals = memo(({ props, shown, onOpen }: RivalsProps) => {
  const { view, seats, components } = props;
  return (
    <div class="hens-side">
      {view.hens.map((hen, seat) => {
        const { colour = "red", name } = seats[seat] ?? {};
        if (seat === shown) return null;
        return (
          <button
            key={seat}
            type="button"
            class="hens-rival"
            style={{ "--seat": `var(--${colour})` }}
            data-due={props.actors.includes(seat) || undefined}
            onClick={() => onOpen(seat)}
          >
            <span class="sr-only">{t("hens.ui.egg", { seat })}</span>
            <Egg sizes={components.egg} hen={hen} colour={colour} />
            <span class="hens-who">
              <SeatBadge colour={colour} size="1em" />
              <bdi aria-hidden="true">{name}</bdi>
              <Place view={view} hen={hen} />
              <Held hen={hen} />
            </span>
            <span class="hens-few">
              {hen.dice === null && <Rolling stopped={hen.stopped} />}
              {hen.dice?.map((face, index) => (
                <Piece key={index} size="1em" label={dieName(face)}>
                  <HenDie face={face} colour={colour} rolling={view.phase === "roll"} />
                </Piece>
              ))}
            </span>
          </button>
        );
      })}
      {view.phase === "roll" && view.offer.length > 0 && (
        <div class="hens-offer">
          {view.offer.map((card) => (
            <Explain key={card} title={cardName(card)} text={cardHelp(card)} label={cardName(card)}>
              <Emblem card={card} />
            </Explain>
          ))}
        </div>
      )}
    </div>
  );
});

function Rolling({ stopped }: { stopped: boolean }) {
  return (
    <span class={stopped ? "" : "hens-rattle"}>
      <Icon name={stopped ? "check" : "dice"} />
      <span class="sr-only">{t(stopped ? "hens.ui.stopped" : "hens.ui.rolling")}</span>
    </span>
  );
}
