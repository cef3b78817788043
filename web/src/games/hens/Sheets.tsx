/** A seat's egg with its score worked out, and the score table with what is left in the bag. */

import { capitalise, t } from "../../i18n";
import { signed } from "../../numbers";
import { Dialog } from "../../ui";
import { Emblem, GemIcon } from "./art";
import { describeDecoration, Egg } from "./Egg";
import type { Components, Decoration, Props } from "./model";
import { cardHelp, cardName, gemName } from "./words";

interface SheetProps {
  props: Props;
  onClose(): void;
}

export function EggSheet({ props, seat, onClose }: SheetProps & { seat: number }) {
  const { components, view, seats } = props;
  const [hen, player] = [view.hens[seat], seats[seat]];
  if (!hen || !player) return null;
  return (
    <Dialog title={t("hens.ui.egg", { seat })} onClose={onClose} wide>
      <div class="hens-sheet">
        <Egg sizes={components.egg} hen={hen} colour={player.colour} />
        <table class="hens-table">
          <tbody>
            {hen.egg.map((decoration, number) => {
              const size = components.egg[number] ?? 0;
              return (
                <tr key={number} hidden={decoration.gems.length === 0}>
                  <th scope="row">
                    <span class="sr-only">{describeDecoration(number, size, decoration)}</span>
                    <Gems gems={decoration.gems} />
                    <small>{sumOf(decoration, size, components)}</small>
                  </th>
                  <td>{signed(decoration.points)}</td>
                </tr>
              );
            })}
            <tr>
              <th scope="row">
                <Gems gems={hen.unused} named />
                <small>{t("hens.ui.unused", { count: hen.unused.length })}</small>
              </th>
              <td>{signed(hen.unused_points)}</td>
            </tr>
            <tr class="hens-total">
              <th scope="row">{t("hens.ui.total")}</th>
              <td>{player.score}</td>
            </tr>
          </tbody>
        </table>
      </div>
      {hen.card && (
        <p>
          <Emblem card={hen.card} /> <strong>{cardName(hen.card)}</strong> {cardHelp(hen.card)}
        </p>
      )}
      <ScoreTable {...props} />
    </Dialog>
  );
}

export function Gems({ gems, named }: { gems: string[]; named?: boolean }) {
  return (
    <span class="hens-gems">
      {gems.map((gem, index) => (
        <GemIcon key={index} gem={gem} named={named} />
      ))}
    </span>
  );
}

/** Where a decoration's points come from, or what it still needs. */
function sumOf({ gems, points }: Decoration, size: number, components: Components): string {
  const row = components.gems.find(({ name }) => name === gems[0]);
  const printed = row?.points[size - 2] ?? 0;
  if (gems.length < size) {
    const key = printed > 0 ? "hens.ui.sum.needs" : "hens.ui.sum.open";
    return t(key, { count: size - gems.length, points: printed });
  }
  const key = points === printed ? "hens.ui.sum.full" : "hens.ui.sum.flawed";
  return t(key, { points: printed, penalty: printed - points });
}

export function BagSheet({ props, onClose }: SheetProps) {
  return (
    <Dialog title={t("hens.ui.score_table")} onClose={onClose}>
      <ScoreTable {...props} />
    </Dialog>
  );
}

function ScoreTable({ components, view }: Props) {
  const { gems, pink_penalty, options } = components;
  const pink = t(`hens.ui.pink.${options.pink_penalty}`, { points: signed(pink_penalty) });
  return (
    <table class="hens-table hens-prices">
      <caption>{t("hens.ui.prices")}</caption>
      <thead>
        <tr>
          <th scope="col">{t("hens.ui.gem")}</th>
          {[2, 3, 4, 5, t("hens.ui.unused_each"), t("hens.ui.in_bag")].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {gems.map(({ name, count, points, unused }) => (
          <tr key={name} hidden={count === 0}>
            <th scope="row">
              <GemIcon gem={name} /> {capitalise(gemName(name))}
            </th>
            {name === "pink" ? (
              <td colSpan={points.length}>
                <small>{pink}</small>
              </td>
            ) : (
              points.map((each, index) => <td key={index}>{each}</td>)
            )}
            <td>{signed(unused)}</td>
            <td>{view.bag[name]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
