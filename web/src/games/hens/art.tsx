/** Gems, hen dice and the Power Chickens' emblems. */

import { type Cut, Die, Gem, memo, Piece, type Placed } from "../../ui";
import type { SeatColour } from "../contract";
import { WILD } from "./model";
import { gemName } from "./words";

const LOOKS: Record<string, [colour: string, cut: Cut]> = {
  gold: ["yellow", "hexagon"],
  emerald: ["green", "emerald"],
  sapphire: ["blue", "round"],
  ruby: ["red", "square"],
  opal: ["orange", "pear"],
  amethyst: ["purple", "triangle"],
  diamond: ["white", "diamond"],
  pink: ["pink", "heart"],
};

export function GemArt({ gem, ...placed }: Placed & { gem: string }) {
  const [colour, cut] = LOOKS[gem] ?? ["white", "round"];
  return <Gem colour={colour} cut={cut} {...placed} />;
}

/** A gem among HTML. A `named` one is read aloud. */
export function GemIcon(props: { gem: string; size?: number | string; named?: boolean }) {
  return (
    <Piece size={props.size} label={props.named ? gemName(props.gem) : undefined}>
      <GemArt gem={props.gem} />
    </Piece>
  );
}

interface HenDieProps extends Placed {
  face: number;
  colour: SeatColour;
  /** A six is still a six, and not yet wild. */
  rolling?: boolean;
  roll?: string | number;
}

export const HenDie = memo(({ face, colour, rolling, ...rest }: HenDieProps) => {
  const ink = colour === "yellow" ? "#3a2404" : "#ffffff";
  if (face !== WILD || rolling) return <Die value={face} colour={colour} ink={ink} {...rest} />;
  return (
    <Die colour={colour} {...rest}>
      <path d="M0-36l10 22 24 3-18 16 5 24L0 17l-21 12 5-24-18-16 24-3z" fill={ink} />
    </Die>
  );
});

export const EMBLEMS: Record<string, string> = {
  heavy_weight: "M8 12h8M2 12h2M20 12h2M4.5 8v8M8 5v14M16 5v14M19.5 8v8",
  picky: "M7 5h10l4 5-9 11-9-11zM3 21L21 3",
  nimble: "M6 21V11a3 3 0 013-3h11M16 4l4 4-4 4",
  tough: "M2 12h11M9 7l5 5-5 5M17 6h5v12h-5z",
  clever: "M9 9h6v6H9zM20 4v4h-4M20 8a9 9 0 101 5",
  hungry: "M14 7a7 7 0 100 10l-5-5zM19 9l3 3-3 3-3-3z",
  wanderer: "M3 17h17M16 13l4 4-4 4M4 7h6M7 4v6M13 5l2-1v6",
  flight: "M3 18C4 4 19 4 20 17M16 14l4 4 3-5M10 17h4v4h-4z",
  farmers_favorite: "M2 16c5 4 15 4 20 0M6 17c0-14 12-14 12 0M7 13h10",
  eat_and_run: "M2 8h5M1 12h5M2 16h5M16 5l6 7-6 7-6-7z",
  high_endurance: "M13 2L5 14h6l-1 8 9-13h-6z",
  waste_not: "M9 8C3 13 3 21 12 21s9-8 3-13zM9 8L8 3h8l-1 5M12 12v5M10 15l2 2 2-2",
};

export function Emblem({ card }: { card: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={EMBLEMS[card]} />
    </svg>
  );
}
