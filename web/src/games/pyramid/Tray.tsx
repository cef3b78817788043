/** The cards: those that lie open, and the one being drawn for, beside the bag. */

import { say, t } from "../../i18n";
import { explain, stopIf } from "../../ui";
import { hintClass, offered } from "../offers";
import { CardFace } from "./GemCard";
import { type Card, type Props, total } from "./model";
import { drawnCubes } from "./turn";
import { kindName } from "./words";

export function OpenCards(game: Props) {
  return (
    <div class="pyramid-row" role="group" aria-label={t("pyramid.ui.row")}>
      {game.view.row.map((name, slot) => {
        const card = name && game.components.cards[name];
        if (!card) return <span key={slot} class="pyramid-gap" />;
        const text = `take ${name}`;
        const free = offered(game, text) !== undefined;
        const words = say(card.words);
        const explanation = { text: t("pyramid.ui.card.help", { card: words }) };
        return (
          <button
            key={`${slot} ${name}`}
            type="button"
            class={`pyramid-card ${hintClass(game, text)}`}
            style={{ "--groups": card.groups.length }}
            data-offered={free ? text : undefined}
            data-means={`${text} ${free}`}
            {...stopIf(free)}
            onClick={(event) => (free ? game.act(text) : explain(event.currentTarget, explanation))}
          >
            <CardFace card={card} />
            <span class="sr-only">
              {t(free ? "pyramid.ui.take" : "pyramid.ui.card", { card: words })}
            </span>
          </button>
        );
      })}
    </div>
  );
}

function Bag(game: Props) {
  const count = total(game.view.bag);
  const contents = { text: t("pyramid.ui.bag.help", { ...game.view.bag, count }) };
  return (
    <button
      type="button"
      class={`pyramid-bag ${game.readOnly ? hintClass(game, "draw") : ""}`}
      aria-label={t("pyramid.ui.bag", { count })}
      data-means="draw"
      onClick={(event) =>
        offered(game, "draw") ? game.act("draw") : explain(event.currentTarget, contents)
      }
    >
      <svg viewBox="0 0 60 68" aria-hidden="true">
        <path class="pyramid-bag-cloth" d="M21 19L13 4q9 4 12-1q5 4 10 0q3 5 12 1l-8 15Z" />
        <path class="pyramid-bag-cloth" d="M21 19C-6 40-4 66 30 66S66 40 39 19Z" />
        <path class="pyramid-bag-fold" d="M23 24Q9 37 9 50M30 8v8" />
        <path class="pyramid-bag-cord" d="M19 19q11 4 22 0q7 2 9 10M41 19q9-2 13 3" />
        <text x="30" y="52">
          {count}
        </text>
      </svg>
    </button>
  );
}

export function Drawing({ game, card }: { game: Props; card: Card }) {
  const { view, log, components } = game;
  const cubes = drawnCubes(view, log, components.resets_hand);
  const names = cubes.map((cube) => kindName(cube.kind));
  const key = names.length > 0 ? "pyramid.ui.drawn" : "pyramid.ui.card";
  const sockets = card.groups.reduce((sum, group) => sum + group.limit, view.wrong ? 1 : 0);
  const widest = Math.max(...card.groups.map((group) => group.limit)) + (view.wrong ? 1 : 0);
  return (
    <div class="pyramid-drawing">
      <Bag {...game} />
      <div
        class={`pyramid-card pyramid-taken ${game.readOnly ? hintClass(game, "stop") : ""}`}
        style={{ "--sockets": sockets, "--widest": widest, "--groups": card.groups.length }}
        role="img"
        aria-label={t(key, { card: say(card.words), colours: names })}
      >
        <CardFace card={card} cubes={cubes} wrong={view.wrong} latest={log.at(-1)?.index} />
      </div>
    </div>
  );
}
