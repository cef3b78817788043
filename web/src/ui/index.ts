/** The pieces that pages and boards share. Their styles are loaded with the page. */

export { Art } from "./Art";
export { announce } from "./announce";
export { Button, LinkButton } from "./Button";
export { Dialog } from "./Dialog";
export { Die } from "./Die";
export { drag, type Point, svgPoint } from "./drag";
export { Explain, explain } from "./Explain";
export { CUTS, type Cut, Gem, Piece, type Placed, paint, place } from "./Gem";
export { type Cell, type CellInfo, Grid } from "./Grid";
export { useFreshEntries, useSecondsLeft, useSize } from "./hooks";
export { Icon, type IconName } from "./Icon";
export { arrowFocus, pressable, useKeys } from "./keys";
export { memo } from "./memo";
export { RaceTimer } from "./RaceTimer";
export { SEAT_CUTS, SeatBadge, SeatMark } from "./SeatMark";
export { shift } from "./shift";
export { type Cue, play } from "./sound";
export { cycleStops, stopIf } from "./stops";
export { waitOn } from "./taps";
