/** The scoring side of a sheet: in full, and as a strip for a phone. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { reducedMotion } from "../../settings";
import { Button, memo } from "../../ui";
import { ElementIcon } from "./art";
import { nameOf } from "./elements";
import type { Components, Mine } from "./model";
import { ShapeIcon } from "./ShapeIcon";
import { elementName, explainElement, total } from "./words";

export interface TracksProps {
  components: Components;
  mine: Mine;
  /** For each element, how many the dig in hand would add. */
  coming: number[];
}

export function Tracks({ components, mine, coming }: TracksProps) {
  const kinds = components.tracks.map(({ kind }) => kind);
  return (
    <section class="galactic-tracks" aria-label={t("galactic.tracks")}>
      {[...new Set(kinds)].map((group) => (
        <div key={group} class="galactic-group">
          {kinds.map(
            (kind, element) =>
              kind === group && (
                <Track
                  key={element}
                  {...{ components, mine, element }}
                  coming={coming[element] ?? 0}
                />
              ),
          )}
        </div>
      ))}
      <p class="galactic-total">
        {t("galactic.total")} <Counter value={total(mine)} />
      </p>
    </section>
  );
}

interface TrackProps {
  components: Components;
  mine: Mine;
  element: number;
}

const Track = memo(({ components, mine, coming, element }: TrackProps & { coming: number }) => {
  const name = nameOf(components, element);
  const counted =
    name === "space_pearls" && mine.multiplier !== null && nameOf(components, mine.multiplier);
  const [count, length] = [mine.counts[element] ?? 0, components.lengths[element] ?? 0];
  const track = components.tracks[element];
  // Tracks that share a line of the sum show it beside the middle one.
  const sharing = components.tracks.filter(({ part }) => part === track?.part);
  const points =
    track === sharing[sharing.length >> 1] ? mine.points[track?.part ?? -1] : undefined;
  const times = mine.times[track?.times ?? -1];
  const label = [
    t("galactic.track", { element: elementName(name), count, length }),
    name === "getterite" && mine.numbers.join(" "),
    counted && `× ${elementName(counted)}`,
    name === "uranium" && t("galactic.unspent", { count: count - mine.spent }),
    points !== undefined &&
      t(track?.kind === "metal" ? "galactic.sets" : "galactic.points", { count: points }),
  ];
  return (
    <button
      type="button"
      class="galactic-track"
      data-track={name}
      onClick={(event) => explainElement(event.currentTarget, components, name)}
    >
      <ElementIcon element={name} size="1.7em" />
      <span class="sr-only">{label.filter(Boolean).join(", ")}</span>
      <span class="galactic-track-name" aria-hidden="true">
        {elementName(name)}
      </span>
      <span class="galactic-circles" aria-hidden="true">
        {Array.from({ length }, (_, index) => (
          <span
            key={index}
            class="galactic-circle"
            data-state={index < count ? "filled" : index < count + coming ? "coming" : "empty"}
            data-special={hasPerk(components, element, index + 1) || undefined}
          >
            <Inside components={components} mine={mine} element={element} index={index} />
          </span>
        ))}
        {times !== undefined && (
          <span class="galactic-times">
            ×{times}
            {counted && <ElementIcon element={counted} />}
          </span>
        )}
      </span>
      <span class="galactic-points" aria-hidden="true">
        {points !== undefined && <Counter value={points} />}
      </span>
    </button>
  );
});

function rewardsAt({ rewards }: Components, element: number, circle: number) {
  return rewards.filter((reward) => reward.element === element && reward.circle === circle);
}

function hasPerk(components: Components, element: number, circle: number): boolean {
  if (nameOf(components, element) === "gold") return circle === components.purchase_at;
  return rewardsAt(components, element, circle).length > 0;
}

/** What a circle shows: its points, its bonus digs, a Getterite's number or a spent Uranium. */
function Inside(props: TrackProps & { index: number }) {
  const { components, mine, element, index } = props;
  const name = nameOf(components, element);
  if (name === "getterite") return <>{mine.numbers[index]}</>;
  if (name === "uranium") return index < mine.spent ? <>×</> : null;
  const points = components.points[element]?.[index];
  if (points !== undefined) return <>{points}</>;
  const pieces = rewardsAt(components, element, index + 1).map(({ shape }) => shape);
  return pieces.length ? <ShapeIcon pieces={pieces} unit={5} /> : null;
}

/** A number that counts its way to each new value. */
function Counter({ value }: { value: number }) {
  const [shown, show] = useState(value);
  const still = reducedMotion.value;
  useEffect(() => {
    if (shown === value) return;
    const step = Math.sign(value - shown) * Math.ceil(Math.abs(value - shown) / 6);
    const timer = setTimeout(() => show(still ? value : shown + step), 45);
    return () => clearTimeout(timer);
  }, [shown, value, still]);
  return <b data-counting={(!still && shown !== value) || undefined}>{still ? value : shown}</b>;
}

/** Every count at a glance. It opens the whole tracks. */
export function TrackStrip({ components, mine, coming, onOpen }: TracksProps & { onOpen(): void }) {
  return (
    <Button class="galactic-strip" kind="quiet" onClick={onOpen}>
      <i class="sr-only">{t("galactic.tracks")}</i>
      {components.elements.map((name, element) => {
        const count = mine.counts[element] ?? 0;
        const more = coming[element] ?? 0;
        const filled = `${(100 * count) / (components.lengths[element] ?? 1)}%`;
        return (
          <span
            key={name}
            aria-hidden="true"
            data-coming={more > 0 || undefined}
            style={{ "--filled": filled }}
          >
            <ElementIcon element={name} size={19} />
            <b key={count}>{count - (name === "uranium" ? mine.spent : 0) + more}</b>
          </span>
        );
      })}
    </Button>
  );
}
