/** The dice beside the garden, the lines that they mark, and where a scratch could go. */

import { t } from "../../i18n";
import { Art, arrowFocus, Die, memo, pressable, SeatMark, stopIf } from "../../ui";
import { hintClass } from "../offers";
import { CELL } from "../squares";
import { HenDie } from "./art";
import { centre, EDGE, type Line, linesOf } from "./geometry";
import type { Mark, Props } from "./model";
import type { Plan } from "./useControls";
import { describeLine, describeOffer } from "./words";

interface EdgeProps {
  props: Props;
  plan: Plan;
}

/** Drawn under the gems and hens. */
export function Bands({ props: { components, view }, plan }: EdgeProps) {
  return (
    <g>
      {linesOf(components).map(({ name, band }) => {
        const aimed = plan.aim === name && plan.lines.has(name);
        if (!view.marks[name] && !aimed) return null;
        return <rect key={name} class={aimed ? "hens-aimed" : "hens-band"} rx="11" {...band} />;
      })}
    </g>
  );
}

/** A question mark on each square that the aimed scratch would feed. */
export function Unearthed({ plan }: { plan: Plan }) {
  const squares = plan.lines.get(plan.aim ?? "")?.feeds ?? [];
  return (
    <g>
      {squares.map(centre).map(({ x, y }) => (
        <g key={`${x} ${y}`} class="hens-unearthed" transform={`translate(${x + 24} ${y - 24})`}>
          <path d="M0-27l24 27L0 27-24 0z" />
          <text y="10">?</text>
        </g>
      ))}
    </g>
  );
}

export function Edge({ props, plan }: EdgeProps) {
  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: a group of buttons
    <g role="group" aria-label={t("hens.ui.edge")} onKeyDown={arrowFocus}>
      {linesOf(props.components).map((line) => (
        <Slot key={line.name} line={line} props={props} plan={plan} />
      ))}
    </g>
  );
}

function Slot({ line: { name, label, number, slot }, props, plan }: EdgeProps & { line: Line }) {
  const [mark, offer] = [props.view.marks[name], plan.lines.get(name)];
  const active = offer !== undefined || plan.movable.has(name);
  const words = offer ? describeOffer(offer, props.view.phase) : describeLine(props, name);
  const aim = () => offer && plan.choose({ aim: name });
  const [width, height] = name.startsWith("row") ? [EDGE, CELL] : [CELL, EDGE];
  return (
    <g
      transform={`translate(${slot.x} ${slot.y})`}
      class={`hens-slot ${hintClass(plan, ({ line }) => line === name)}`}
      data-lit={active ? "" : undefined}
      data-aimed={(offer && plan.aim === name) || plan.from === name ? "" : undefined}
    >
      <Art>
        <rect class="hens-socket" x="-31" y="-31" width="62" height="62" rx="16" />
        {mark ? (
          <Marker mark={mark} number={number} props={props} />
        ) : (
          <text y="11">{offer ? `+${offer.feeds?.length}` : label}</text>
        )}
      </Art>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: `pressable` gives it its role */}
      <rect
        {...{ x: -width / 2, y: -height / 2, width, height }}
        fill="transparent"
        data-line={name}
        data-means={offer && `${offer.text} ${plan.aim === name}`}
        data-active={active ? "" : undefined}
        {...stopIf(plan.lines.size > 0 ? offer : active)}
        {...pressable(words, (element) => plan.pickLine(name, element))}
        tabindex={active ? 0 : -1}
        onPointerMove={(event) => event.pointerType === "mouse" && plan.aim !== name && aim()}
        onFocus={(event) => event.currentTarget.matches(":focus-visible") && aim()}
      />
    </g>
  );
}

const Marker = memo(({ mark, number, props }: { mark: Mark; number: number; props: Props }) => {
  const roll = props.view.round;
  if ("farmer" in mark) {
    return (
      <g>
        {mark.farmer > 1 && <Die size={52} x={5} y={6} colour="#d9cdb4" />}
        <Die value={number} size={54} roll={roll} />
      </g>
    );
  }
  const colour = props.seats[mark.seat]?.colour ?? "red";
  return (
    <g>
      <HenDie face={mark.die} colour={colour} size={54} roll={roll} />
      <circle cx="22" cy="-22" r="12" fill="#fff" />
      <SeatMark colour={colour} x={22} y={-22} size={16} />
    </g>
  );
});
