import { useMemo } from "preact/hooks";
import { t } from "../../i18n";
import { signed } from "../../numbers";
import { Art, arrowFocus, memo, pressable, stopIf } from "../../ui";
import type { SeatColour } from "../contract";
import { GemArt } from "./art";
import { type Band, CAP, eggShape, PITCH, SOCKET } from "./eggShape";
import type { Decoration, Hen, Offer } from "./model";
import type { Plan } from "./useControls";
import { describeOffer, gemNames } from "./words";

interface EggProps {
  sizes: number[];
  hen: Hen;
  colour: SeatColour;
  /** Given while its decorations can be tapped. */
  plan?: Plan;
  /** The decorations that the coach points at. */
  hint?: number;
  played?: number;
}

export function describeDecoration(number: number, size: number, { gems }: Decoration): string {
  const key = gems.length === 0 ? "empty" : gems.length < size ? "begun" : "full";
  return t(`hens.ui.decoration.${key}`, { number: number + 1, size, gems: gemNames(gems) });
}

/** An egg with a band for each decoration. */
export const Egg = memo(({ sizes, hen, colour, plan, hint, played }: EggProps) => {
  const { bands, outline, viewBox } = useMemo(() => eggShape(sizes), [sizes]);
  return (
    <svg
      class="hens-egg"
      viewBox={viewBox}
      style={{ "--seat": `var(--${colour})` }}
      role="group"
      aria-label={t("hens.ui.decorations")}
      aria-hidden={!plan}
      onKeyDown={arrowFocus}
    >
      <path class="hens-shell" d={outline} />
      <path class="hens-sheen" d={outline} transform="translate(-7 -9) scale(0.91)" />
      {bands.map((band) => {
        const { decoration: number, size } = band;
        const decoration = hen.egg[number] ?? { gems: [], points: 0 };
        const offers = plan?.open.filter((offer) => offer.decoration === number) ?? [];
        const words = [
          describeDecoration(number, size, decoration),
          ...offers.map((offer) => describeOffer(offer, "")),
        ];
        return (
          <g
            key={number}
            class={`hens-decoration ${hint === number ? "hinted" : ""} ${played === number ? "played" : ""}`}
            transform={`translate(0 ${band.y})`}
            data-full={decoration.gems.length === size ? "" : undefined}
            data-offered={offers[0]?.kind}
          >
            <Art>
              <Ribbon
                band={band}
                gems={decoration.gems.join()}
                points={decoration.points}
                offer={offers[0]}
              />
            </Art>
            {plan && (
              <rect
                x="-135"
                y={-PITCH / 2}
                width="270"
                height={PITCH}
                fill="transparent"
                data-decoration={number + 1}
                data-active={offers[0] && ""}
                {...stopIf(offers[0])}
                {...pressable(words.join(". "), () => plan.pickDecoration(number))}
              />
            )}
          </g>
        );
      })}
    </svg>
  );
});

/** `gems` are parted by commas, so that a decoration that has not changed is not drawn again. */
const Ribbon = memo((props: { band: Band; gems: string; points: number; offer?: Offer }) => {
  const { band, points, offer } = props;
  const gems = props.gems ? props.gems.split(",") : [];
  const end = band.width / 2;
  const socket = (index: number) => (index - (band.size - 1) / 2) * SOCKET - 2;
  const change = offer?.owner === undefined ? offer?.points : undefined;
  const worth = change || (gems.length === band.size || points ? points : undefined);
  return (
    <>
      <rect class="hens-ribbon" x={-end} y="-19.5" width={band.width} height="39" rx="19.5" />
      <text class="hens-number" x={-end + 9} y="5">
        {band.decoration + 1}
      </text>
      {Array.from({ length: band.size }, (_, index) => (
        <g key={`${index} ${gems[index]}`} transform={`translate(${socket(index)} 0)`}>
          <circle class="hens-setting" r="14.5" />
          {gems[index] && (
            <g class="hens-set">
              <GemArt gem={gems[index]} size={35} />
            </g>
          )}
          {offer?.kind === "place" && offer.gem && index === gems.length && (
            <g opacity="0.4">
              <GemArt gem={offer.gem} size={28} />
            </g>
          )}
        </g>
      ))}
      {worth !== undefined && (
        <g
          class="hens-worth"
          data-change={change && Math.sign(change)}
          transform={`translate(${end - CAP + 17} 0)`}
        >
          <circle r="17.5" />
          <text y="6.5">{signed(worth)}</text>
        </g>
      )}
    </>
  );
});
