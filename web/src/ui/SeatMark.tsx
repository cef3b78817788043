import type { SeatColour } from "../games/contract";
import { type Cut, Gem, Piece, type Placed, paint, place } from "./Gem";
import { facets } from "./gemCuts";
import { memo } from "./memo";

/** Each seat colour has a shape, so that nothing rests on colour alone. */
export const SEAT_CUTS: Record<SeatColour, Cut> = {
  red: "diamond",
  blue: "round",
  green: "triangle",
  yellow: "square",
};

/** A seat's shape, flat, for use inside an `<svg>`. `fill` suits a piece that has the colour already. */
export function SeatMark(props: Placed & { colour: SeatColour; fill?: string }) {
  const { outline } = facets(SEAT_CUTS[props.colour]);
  return <path transform={place(props)} d={outline} fill={paint(props.fill ?? props.colour)} />;
}

/** A seat's gem beside its name, among HTML. */
export const SeatBadge = memo(
  ({ colour, size }: { colour: SeatColour; size?: number | string }) => {
    return (
      <Piece size={size}>
        <Gem colour={colour} cut={SEAT_CUTS[colour]} />
      </Piece>
    );
  },
);
