/** The buttons of the present step of a turn. */

import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { stored } from "../../stored";
import { Button, Icon, stopIf } from "../../ui";
import { hintClass, may, offered } from "../offers";
import { CubeIcon } from "./art";
import { ColourMark } from "./GemCard";
import { Hand } from "./Hand";
import { COLOURS, KINDS, type Props } from "./model";
import type { Holding } from "./useControls";
import { kindName } from "./words";

export const showOdds = stored("pyramid.odds", true);

interface ActProps {
  game: Props;
  text: string;
  label?: string;
  primary?: boolean;
  children: ComponentChildren;
}

/** A button for one action. It keeps the focus while the action is not on offer, and says why. */
function Act({ game, text, label, primary, children }: ActProps) {
  const free = offered(game, text) !== undefined;
  return (
    <Button
      kind={primary ? "primary" : "plain"}
      class={hintClass(game, text)}
      label={label}
      aria-disabled={!free}
      data-offered={free ? text : undefined}
      data-means={text.startsWith("name") ? `${text} ${game.log.at(-1)?.index}` : text}
      {...stopIf(free)}
      onClick={() => game.act(text)}
    >
      {children}
    </Button>
  );
}

function Odds({ view: { risk } }: Props) {
  if (!risk) return null;
  const percent = Math.round((100 * risk.wrong) / risk.of);
  return (
    <button
      type="button"
      class="pyramid-odds"
      style={{ "--risk": `${showOdds.value ? percent : 0}%` }}
      title={t(showOdds.value ? "pyramid.ui.odds.hide" : "pyramid.ui.odds.show")}
      onClick={() => {
        showOdds.value = !showOdds.value;
      }}
    >
      {showOdds.value ? (
        <>
          <b>{t("pyramid.ui.odds", { percent })}</b>
          <small>{t("pyramid.ui.odds.count", { wrong: risk.wrong, bag: risk.of })}</small>
        </>
      ) : (
        <small>
          <Icon name="eye" /> {t("pyramid.ui.odds.show")}
        </small>
      )}
    </button>
  );
}

function Mistake(game: Props) {
  const resets = game.view.seats[game.view.seat]?.resets ?? 0;
  const cost = game.components.reset_points;
  return (
    <>
      {KINDS.filter((kind) => offered(game, `return ${kind}`)).map((kind) => (
        <Act
          key={kind}
          game={game}
          text={`return ${kind}`}
          label={t("pyramid.ui.return", { colour: kindName(kind) })}
        >
          <Icon name="undo" />
          <CubeIcon kind={kind} size={28} />
        </Act>
      ))}
      {resets > 0 && (
        <Act game={game} text="reset" label={t("pyramid.ui.reset.help", { count: resets, cost })}>
          {t("pyramid.ui.reset", { cost })}
        </Act>
      )}
    </>
  );
}

function Names(game: Props) {
  const own = (due: { bonus?: number; picks?: number[] }) =>
    (due.bonus ?? 0) + (due.picks?.[game.view.seat] ?? 0);
  return (
    <>
      {COLOURS.map((colour) => {
        const offer = offered(game, `name ${colour}`);
        const gain = offer ? own(offer) - own(game.view.due) : 0;
        const label = t("pyramid.ui.name", { colour: kindName(colour) });
        return (
          <Act key={colour} game={game} text={`name ${colour}`} label={label}>
            <ColourMark colour={colour} />
            {gain > 0 && `+${gain}`}
          </Act>
        );
      })}
    </>
  );
}

export function Controls({ game, holding }: { game: Props; holding: Holding }) {
  const { phase } = game.view;
  const draws = may(game, "draw");
  return (
    <div class="pyramid-controls" data-phase={phase}>
      {draws && (
        <>
          <Act game={game} text="draw" primary>
            {t("pyramid.ui.draw")}
          </Act>
          <Act game={game} text="stop">
            {t("pyramid.ui.stop")}
          </Act>
        </>
      )}
      <Odds {...game} />
      {may(game, "return") && <Mistake {...game} />}
      {may(game, "name") && <Names {...game} />}
      {phase === "building" && <Hand game={game} holding={holding} />}
    </div>
  );
}
