import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { Art, Grid, type Point, pressable } from "../../ui";
import { marked } from "../offers";
import { CELL, squareOf } from "../squares";
import { Bands, Edge, Unearthed } from "./Edge";
import { Sack, Scenery } from "./Farmyard";
import { Feed } from "./Feed";
import { Flock } from "./Flock";
import { COOP, centre, EDGE, MARGIN, rampTop } from "./geometry";
import type { Offer, Props } from "./model";
import type { Target } from "./targets";
import type { Plan } from "./useControls";
import { describeOffer, describeSquare } from "./words";

interface SceneProps {
  props: Props;
  plan: Plan;
  onBag(): void;
}

export function Scene({ props, plan, onBag }: SceneProps) {
  const { components, view } = props;
  const { rows, columns } = components;
  const [pointed, setPointed] = useState<string | null>(null);
  const gems = Object.values(view.bag).reduce((sum, count) => sum + count, 0);
  const size = `${columns * CELL + EDGE + MARGIN + 4} ${rows * CELL + COOP + EDGE + 4}`;
  const from = view.hens[view.turn ?? -1]?.square;
  const traced = plan.among ?? plan.squares.get(pointed ?? "")?.offers ?? [];

  function describe(square: string) {
    const target = plan.squares.get(square);
    const label = [describeSquare(props, square), target && effect(target, view.phase)];
    const active = target !== undefined;
    return {
      name: square,
      active,
      next: active && !plan.among,
      label: label.filter(Boolean).join(". "),
    };
  }

  return (
    <svg
      class="scene hens-yard"
      viewBox={`${-EDGE - 4} ${-COOP} ${size}`}
      role="group"
      aria-label={t("hens.ui.yard")}
      onPointerOver={(event) => setPointed((event.target as Element).getAttribute("data-cell"))}
      onPointerLeave={() => setPointed(null)}
    >
      <Art>
        <Scenery components={components} />
        <Bands props={props} plan={plan} />
        {[...plan.squares].map(([square, target]) => (
          <Spot key={square} square={square} kind={target.kind} />
        ))}
        {traced.map((offer) => (
          <Track key={offer.text} class="hens-track" points={trackOf(offer, from)} />
        ))}
        <Flock {...props} />
        <Feed view={view} />
        <Unearthed plan={plan} />
        {[...plan.squares].map(([square, { kind }]) => (
          <Sign key={square} square={square} kind={kind} />
        ))}
        {marked(plan).map(([offer, mark]) => (
          <Track key={mark} class={`hens-advice ${mark}`} points={trackOf(offer, from)} />
        ))}
        <Sack gems={gems} />
      </Art>
      <Grid
        label={t("hens.ui.garden")}
        columns={columns}
        rows={rows}
        size={CELL}
        describe={(cell) => describe(squareOf(cell))}
        onPick={(cell, element) => plan.pickSquare(squareOf(cell), element)}
        onCursor={(cell) => setPointed(squareOf(cell))}
      />
      <Edge props={props} plan={plan} />
      <rect
        x={-EDGE}
        y={-COOP}
        width={EDGE + 12}
        height={COOP - 8}
        fill="transparent"
        {...pressable(t("hens.ui.bag", { count: gems }), onBag)}
      />
    </svg>
  );
}

function effect({ kind, offers: [offer] }: Target, phase: string): string {
  if (!offer) return "";
  return kind === "push" && offer.kind === "walk" ? t("hens.do.bump") : describeOffer(offer, phase);
}

/** The light on a square that can be tapped. */
function Spot({ square, kind }: { square: string; kind: Target["kind"] }) {
  const { x, y } = centre(square);
  return (
    <g class={`hens-spot hens-spot-${kind}`} transform={`translate(${x} ${y})`}>
      <rect x="-45" y="-45" width="90" height="90" rx="12" />
      {kind === "go" && <path d="M0 17V-17M0 6l-15-17M0 6l15-17" />}
    </g>
  );
}

const SIGNS = {
  eat: "M-7-7L8-3-3 0 8 4-7 7z",
  push: "M-8-6l6 6-6 6M1-6l6 6-6 6",
  fight: "M-7-7L7 7M7-7L-7 7",
};

/** What a tap on the square would do, drawn over whatever stands there. */
function Sign({ square, kind }: { square: string; kind: Target["kind"] }) {
  const { x, y } = centre(square);
  if (kind === "go") return null;
  return (
    <g class={`hens-sign hens-spot-${kind}`} transform={`translate(${x - 33} ${y - 33})`}>
      <circle r="15" />
      <path d={SIGNS[kind]} />
    </g>
  );
}

/** The way that an offer goes. */
function trackOf(offer: Offer, from: string | null | undefined): Point[] {
  const { square, path, bumps, slides_to } = offer;
  const start = from ? centre(from) : square ? rampTop(square) : undefined;
  const named = path ? [...path, bumps, slides_to] : [square];
  return [...(start ? [start] : []), ...named.flatMap((at) => (at ? [centre(at)] : []))];
}

function Track({ points, class: look }: { points: Point[]; class: string }) {
  const [before, last] = points.slice(-2);
  if (!before || !last) return null;
  const angle = (Math.atan2(last.y - before.y, last.x - before.x) * 180) / Math.PI;
  return (
    <g class={look}>
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
      <path d="M-14-15L4 0l-18 15" transform={`translate(${last.x} ${last.y}) rotate(${angle})`} />
    </g>
  );
}
