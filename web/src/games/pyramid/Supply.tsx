/** What is left: cubes in the bag, cards in the deck, and each seat's reset cards. */

import type { ComponentChildren } from "preact";
import { say, t } from "../../i18n";
import { Explain } from "../../ui";
import { CubeIcon } from "./art";
import { ColourMark } from "./GemCard";
import { KINDS, type Props, total } from "./model";

/** A small picture that says what it means when tapped, and to a screen reader. */
function Note({ text, children }: { text: string; children: ComponentChildren }) {
  return (
    <Explain text={text}>
      <span class="pyramid-note" aria-hidden="true">
        {children}
      </span>
      <span class="sr-only">{text}</span>
    </Explain>
  );
}

export function Supply({ view, seats, components }: Props) {
  const bag = t("pyramid.ui.bag.help", { ...view.bag, count: total(view.bag) });
  const open = view.row.flatMap((name) => components.cards[name ?? ""]?.words ?? []);
  const cards = open.map((words) => say(words)).join(" / ") || "–";
  const deck = t("pyramid.ui.deck", { count: view.deck.length, cards });
  return (
    <div class="pyramid-supply">
      <Note text={bag}>
        {KINDS.map((kind) => (
          <span key={kind} class="pyramid-stock">
            <CubeIcon kind={kind} size="1.45em" />
            {view.bag[kind]}
          </span>
        ))}
      </Note>
      <div class="pyramid-cards">
        {view.seats.map(({ resets, special }, seat) => {
          const values = { seat, count: resets, points: components.reset_points };
          const text = t(special ? "pyramid.ui.seat.special" : "pyramid.ui.seat", values);
          return (
            <Note key={seat} text={text}>
              <ColourMark colour={seats[seat]?.colour ?? "red"} />
              {Array.from({ length: components.resets }, (_, n) => (
                <i key={n} class="pyramid-reset" data-spent={n >= resets || undefined} />
              ))}
              {special && <i class="pyramid-star" />}
            </Note>
          );
        })}
        <Note text={deck}>
          <i class="pyramid-deck" />
          {view.deck.length}
        </Note>
        {view.round !== null && (
          <span class="pyramid-note">
            {t("pyramid.ui.round", { round: view.round, rounds: components.rounds ?? 0 })}
          </span>
        )}
        {components.target !== null && (
          <span class="pyramid-note">{t("pyramid.ui.target", { points: components.target })}</span>
        )}
      </div>
    </div>
  );
}
