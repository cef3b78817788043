/** The building board in depth. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../i18n";
import { reducedMotion } from "../../settings";
import { arrowFocus, memo, type Point, useFreshEntries } from "../../ui";
import { Cube, Glazes } from "./art";
import { Camera, EDGE, polygon } from "./geometry";
import { KINDS, type Kind, type Place, type Props } from "./model";
import { OpenPlace, PlacedCube } from "./Places";

const TURN_MS = 700;
const RIM = 34;
const THICKNESS = 0.9;

export interface Site extends Place {
  place: number;
  at: Point;
}

/** Follows a number smoothly. */
function useEased(target: number): number {
  const [value, setValue] = useState(target);
  useEffect(() => {
    if (value === target || reducedMotion.peek()) return setValue(target);
    const start = performance.now();
    let frame = requestAnimationFrame(function step() {
      const part = Math.min(1, (performance.now() - start) / TURN_MS);
      setValue(part < 1 ? value + ((target - value) * (1 - Math.cos(part * Math.PI))) / 2 : target);
      if (part < 1) frame = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(frame);
  }, [target]);
  return value;
}

/** The places from the back to the front, which is the order to paint them in. */
function sitesOf(places: Place[], side: number, camera: Camera): Site[] {
  const depth = (site: Place) => camera.depth(camera.centre(site.spot, side));
  return places
    .map((site, place) => ({ ...site, place, at: camera.project(camera.centre(site.spot, side)) }))
    .sort((a, b) => a.spot[0] - b.spot[0] || depth(a) - depth(b));
}

function frameOf(camera: Camera, side: number): string {
  const apex = camera.project(camera.centre([side, 1, 1], side));
  const corners = [
    ...camera.plate(side, 0),
    ...camera.plate(side, THICKNESS),
    { x: apex.x, y: apex.y - EDGE / 2 },
  ];
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs) - RIM - 6, Math.min(...ys) - RIM - 6];
  return `${left} ${top} ${Math.max(...xs) + RIM + 6 - left} ${Math.max(...ys) + RIM + 6 - top}`;
}

function Plate({ camera, side, base }: { camera: Camera; side: number; base: Site[] }) {
  const [top, bottom] = [0, THICKNESS].map((drop) => polygon(camera.plate(side, drop)));
  return (
    <g stroke-linejoin="round">
      <path class="pyramid-plate-side" d={bottom} stroke-width={2 * RIM} />
      <path class="pyramid-plate-rim" d={top} stroke-width={2 * RIM} />
      <path class="pyramid-plate" d={top} stroke-width={2 * RIM - 12} />
      {base.map(({ place, at }) => (
        <use key={place} href="#pyramid-hollow" x={at.x} y={at.y} />
      ))}
    </g>
  );
}

function Shapes({ camera }: { camera: Camera }) {
  return (
    <defs>
      <Glazes />
      {KINDS.map((kind) => (
        <g key={kind} id={`pyramid-${kind}`}>
          <Cube kind={kind} camera={camera} />
        </g>
      ))}
      <g id="pyramid-hollow">
        {camera.floor().map(({ transform, light }, n) => (
          <path
            key={n}
            d="M-50-50H50V50H-50Z"
            transform={transform}
            style={{ fill: `color-mix(in oklab, #4b3b86 ${Math.round(light * 100)}%, #1c1340)` }}
          />
        ))}
        <path d={polygon(camera.footprint())} fill="none" stroke="#7b68bd" stroke-width="2.5" />
      </g>
    </defs>
  );
}

/** A layer's shadows are painted before its cubes, so that they fall only on lower ones. */
const Shadow = memo(({ x, y }: Point) => {
  return (
    <circle class="pyramid-shadow" cx={x + 9} cy={y + 16} r="106" fill="url(#pyramid-shade)" />
  );
});

interface SceneProps {
  game: Props;
  /** The cube whose scores the open places show. */
  held: Kind | null;
  /** How often the board has been turned by one side. */
  turns: number;
}

export function Scene({ game, held, turns }: SceneProps) {
  const { components, view, log } = game;
  const { shape, side, places } = components;
  const eased = useEased(turns);
  const camera = useMemo(() => new Camera(shape, eased), [shape, eased]);
  const sites = useMemo(() => sitesOf(places, side, camera), [places, side, camera]);
  const frame = useMemo(() => frameOf(new Camera(shape), side), [shape, side]);
  const scenery = useMemo(
    () => (
      <>
        <Shapes camera={camera} />
        <Plate camera={camera} side={side} base={sites.filter(({ spot }) => spot[0] === 1)} />
      </>
    ),
    [camera, sites],
  );

  // The latest cubes to be built, by their place's name, with what each scored.
  const [landed, setLanded] = useState<Record<string, number>>({});
  useFreshEntries(log, (entries) => {
    const builds = entries.filter((entry) => entry.text.startsWith("build "));
    const scored = builds.map(({ text, lines }) => [
      text.split(" ")[2],
      lines[0]?.values?.points ?? 0,
    ]);
    if (scored.length > 0) setLanded(Object.fromEntries(scored.slice(-6)));
  });

  const open = sites.filter(({ place }) => view.open_places.includes(place));
  const built = sites.filter(({ place }) => view.board[place]);
  const height = Math.max(1, ...built.map(({ spot }) => spot[0]));
  const layers = Array.from({ length: height }, (_, n) =>
    built.filter(({ spot }) => spot[0] === n + 1),
  );
  return (
    <svg
      class="scene pyramid-scene"
      viewBox={frame}
      role="group"
      aria-label={t("pyramid.ui.board", { count: built.length, open: open.length })}
      onKeyDown={arrowFocus}
    >
      {scenery}
      {layers.map((cubes, layer) => (
        <g key={layer}>
          {cubes.map(({ name, at }) => (
            <Shadow key={`under ${name}`} {...at} />
          ))}
          {cubes.map((site) => (
            <PlacedCube
              key={site.name}
              site={site}
              kind={view.board[site.place] as Kind}
              camera={camera}
              below={height - site.spot[0]}
              landing={site.name in landed}
              stop={open.length === 0 && site === built.at(-1)}
            />
          ))}
        </g>
      ))}
      {open.map((site) => (
        <OpenPlace
          key={site.place}
          game={game}
          site={site}
          camera={camera}
          held={held}
          stop={site.place === view.open_places.at(-1)}
        />
      ))}
      {built
        .filter(({ name }) => landed[name])
        .map(({ name, at }) => (
          <text key={name} class="pyramid-gain" x={at.x} y={at.y}>
            +{landed[name]}
          </text>
        ))}
    </svg>
  );
}
