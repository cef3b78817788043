import { useRef } from "preact/hooks";
import { memo } from "../../ui/memo";
import { GemArt } from "./art";
import { centre, gemSpot } from "./geometry";
import type { View } from "./model";

interface Lying {
  key: string;
  gem: string;
  x: number;
  y: number;
  size: number;
  /** Its turn among the gems that fell together; null for one that was there from the start. */
  falls: number | null;
}

function lying({ feed, hens }: View, before: Lying[] | null): Lying[] {
  let fresh = 0;
  return Object.entries(feed).flatMap(([square, gems]) => {
    const middle = centre(square);
    const underHen = hens.some((hen) => hen.square === square);
    return gems.map((gem, index) => {
      const key = `${square} ${gem} ${index - gems.indexOf(gem)}`;
      const { x, y, size } = gemSpot(index, gems.length, underHen);
      const old = before?.find((other) => other.key === key);
      const falls = old ? old.falls : before && fresh++;
      return { key, gem, x: middle.x + x, y: middle.y + y, size, falls };
    });
  });
}

/** The gems in the garden. New ones drop in, and eaten ones stay until the hen has got there. */
export const Feed = memo(({ view }: { view: View }) => {
  const shown = useRef<{ view: View; now: Lying[]; gone: Lying[] }>(null);
  if (shown.current?.view !== view) {
    const before = shown.current?.now ?? null;
    const now = lying(view, before);
    const missing = (gem: Lying) => !now.some(({ key }) => key === gem.key);
    const eaten = (before ?? []).filter(missing);
    const gone = eaten.length > 0 ? eaten : (shown.current?.gone ?? []).filter(missing);
    shown.current = { view, now, gone };
  }
  const { now, gone } = shown.current;
  return (
    <g>
      {[...now, ...gone].map((each, index) => (
        <g
          key={each.key}
          class="hens-gem"
          transform={`translate(${each.x} ${each.y}) scale(${each.size / 100})`}
        >
          <g
            class={index >= now.length ? "hens-eaten" : each.falls === null ? "" : "hens-falls"}
            style={{ "--turn": String(each.falls ?? 0) }}
          >
            <ellipse cy="44" rx="38" ry="11" fill="#0004" />
            <GemArt gem={each.gem} />
          </g>
        </g>
      ))}
    </g>
  );
});
