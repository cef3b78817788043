/** The scoring side of a sheet: in full, and as a strip for a phone. */

import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { reducedMotion } from "../../settings";
import { Button } from "../../ui";
import { ElementIcon } from "./icons";
import { ShapeIcon } from "./ShapeIcon";
import { type Components, ELEMENTS, type ElementName, type Mine, nameOf, numberOf } from "./types";
import { elementName, explainElement, total } from "./words";

/** The line of the sum that each element stands beside. The last six are multiplied. */
const PARTS: ElementName[] = ["titanium", ...ELEMENTS.slice(3, 12), "uranium"];
const FIRST_MULTIPLIED = 5;
const GROUPS = [
  ELEMENTS.slice(0, 3),
  ELEMENTS.slice(3, 7),
  ELEMENTS.slice(7, 12),
  ELEMENTS.slice(12),
];

export interface TracksProps {
  components: Components;
  mine: Mine;
  /** For each element, how many the dig in hand would add. */
  coming: number[];
}

export function Tracks(props: TracksProps) {
  return (
    <section class="galactic-tracks" aria-label={t("galactic.tracks")}>
      {GROUPS.map((group) => (
        <div key={group[0]} class="galactic-group">
          {group.map((name) => (
            <Track key={name} {...props} element={numberOf(name)} />
          ))}
        </div>
      ))}
      <p class="galactic-total">
        {t("galactic.total")} <Counter value={total(props.mine)} />
      </p>
    </section>
  );
}

function Track({ components, mine, coming, element }: TracksProps & { element: number }) {
  const name = nameOf(element);
  const [count, length] = [mine.counts[element] ?? 0, components.lengths[element] ?? 0];
  const part = PARTS.indexOf(name);
  const points = mine.points[part];
  const times = name === "uranium" ? undefined : mine.times[part - FIRST_MULTIPLIED];
  const label = [
    t("galactic.track", { element: elementName(element), count, length }),
    name === "getterite" && mine.numbers.join(" "),
    name === "space_pearls" && mine.multiplier !== null && `× ${elementName(mine.multiplier)}`,
    name === "uranium" && t("galactic.unspent", { count: count - mine.spent }),
    points !== undefined &&
      t(name === "titanium" ? "galactic.sets" : "galactic.points", { count: points }),
  ];
  return (
    <button
      type="button"
      class="galactic-track"
      data-track={name}
      onClick={(event) => explainElement(event.currentTarget, components, element)}
    >
      <ElementIcon element={element} size="1.7em" />
      <span class="sr-only">{label.filter(Boolean).join(", ")}</span>
      <span class="galactic-track-name" aria-hidden="true">
        {elementName(element)}
      </span>
      <span class="galactic-circles" aria-hidden="true">
        {Array.from({ length }, (_, index) => (
          <span
            key={index}
            class="galactic-circle"
            data-state={
              index < count ? "filled" : index < count + (coming[element] ?? 0) ? "coming" : "empty"
            }
            data-special={hasPerk(components, element, index + 1) || undefined}
          >
            <Inside components={components} mine={mine} element={element} index={index} />
          </span>
        ))}
        {times !== undefined && (
          <span class="galactic-times">
            ×{times}
            {name === "space_pearls" && mine.multiplier !== null && (
              <ElementIcon element={mine.multiplier} />
            )}
          </span>
        )}
      </span>
      <span class="galactic-points" aria-hidden="true">
        {points !== undefined && <Counter value={points} />}
      </span>
    </button>
  );
}

function rewardsAt({ rewards }: Components, element: number, circle: number) {
  return rewards.filter((reward) => reward.element === element && reward.circle === circle);
}

function hasPerk(components: Components, element: number, circle: number): boolean {
  if (nameOf(element) === "gold") return circle === components.purchase_at;
  return rewardsAt(components, element, circle).length > 0;
}

/** What a circle shows: its points, its bonus digs, a Getterite's number or a spent Uranium. */
function Inside(props: Omit<TracksProps, "coming"> & { element: number; index: number }) {
  const { components, mine, element, index } = props;
  const name = nameOf(element);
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
      {ELEMENTS.map((name, element) => {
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
            <ElementIcon element={element} size={19} />
            <b key={count}>{count - (name === "uranium" ? mine.spent : 0) + more}</b>
          </span>
        );
      })}
    </Button>
  );
}
