/** A gem card: a row of sockets for each group, empty or filled by the turn's cubes. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion } from "../../settings";
import { Piece, SeatMark } from "../../ui";
import type { SeatColour } from "../contract";
import { CubeIcon } from "./art";
import type { Card, Group, Kind } from "./model";
import { type Drawn, socketed } from "./turn";

export function ColourMark({ colour }: { colour: SeatColour }) {
  return (
    <Piece size="1em" class="pyramid-mark">
      <SeatMark colour={colour} />
    </Piece>
  );
}

/** A cube that flies out of the bag to where it is drawn. */
function FromBag({ kind, flies }: { kind: Kind; flies: boolean }) {
  const cube = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const bag = cube.current?.closest(".pyramid")?.querySelector(".pyramid-bag");
    if (!flies || !bag || !cube.current || reducedMotion.peek()) return;
    const [from, to] = [bag.getBoundingClientRect(), cube.current.getBoundingClientRect()];
    const [x, y] = [from.x + from.width / 2 - to.x - to.width / 2, from.y - to.y];
    cube.current.animate(
      [
        { transform: `translate(${x}px, ${y}px) scale(.3) rotate(-200deg)` },
        { transform: `translate(${x * 0.6}px, ${y - 46}px) scale(1.7) rotate(-30deg)` },
        { transform: "none" },
      ],
      { duration: 480, easing: "ease-in-out" },
    );
  }, []);
  return (
    <span ref={cube} class="pyramid-drawn">
      <CubeIcon kind={kind} />
    </span>
  );
}

interface RowProps {
  group: Group;
  cubes: Drawn[];
  wrong: Kind | null;
  latest?: number;
}

function GroupRow({ group, cubes, wrong, latest }: RowProps) {
  const full = cubes.length >= group.limit;
  const overflows = wrong !== null && group.colours.includes(wrong as SeatColour);
  const tint = group.colours.length === 1 ? { "--tint": `var(--${group.colours[0]})` } : {};
  return (
    <span class="pyramid-group" data-full={full || undefined} aria-hidden="true">
      <span class="pyramid-group-head">
        {group.colours.map((colour) => (
          <ColourMark key={colour} colour={colour} />
        ))}
        {group.bonus > 0 && <b class="pyramid-bonus">+{group.bonus}</b>}
      </span>
      <span class="pyramid-sockets" style={tint}>
        {Array.from({ length: group.limit }, (_, n) => {
          const cube = cubes[n];
          return (
            <span key={n} class="pyramid-socket" data-built={cube?.built}>
              {cube && <FromBag key={cube.id} kind={cube.kind} flies={cube.id === latest} />}
              {cube?.named && <ColourMark colour={cube.named} />}
            </span>
          );
        })}
        {overflows && (
          <span class="pyramid-socket pyramid-wrong">
            <FromBag kind={wrong} flies />
          </span>
        )}
      </span>
    </span>
  );
}

interface FaceProps {
  card: Card;
  cubes?: Drawn[];
  wrong?: Kind | null;
  /** The id of a cube that has only just been drawn. */
  latest?: number;
}

export function CardFace({ card, cubes = [], wrong = null, latest }: FaceProps) {
  const rows = socketed(card.groups, cubes);
  return (
    <>
      {card.groups.map((group, n) => (
        <GroupRow key={n} group={group} cubes={rows[n] ?? []} wrong={wrong} latest={latest} />
      ))}
    </>
  );
}
