/** One place of the pyramid: a cube that stands there, or room for one. */

import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { explain, memo, pressable, stopIf } from "../../ui";
import { marked, offered } from "../offers";
import { Footing } from "./art";
import { type Camera, polygon } from "./geometry";
import type { Kind, Props } from "./model";
import type { Site } from "./Scene";
import { describePlace, kindName } from "./words";

/** How much darker each layer is than the one above it, which makes heights easy to read. */
const DUSK = 0.045;

interface PlaceProps {
  site: Site;
  camera: Camera;
  /** Whether Tab stops here. The arrow keys reach the rest. */
  stop: boolean;
}

interface CubeProps extends PlaceProps {
  kind: Kind;
  /** Layers below the highest cube. */
  below: number;
  landing: boolean;
}

export const PlacedCube = memo(({ site, camera, stop, kind, below, landing }: CubeProps) => {
  const description = t("pyramid.ui.cube", { place: site.name, colour: kindName(kind) });
  return (
    <g
      class="pyramid-cube"
      data-place={site.name}
      transform={`translate(${site.at.x} ${site.at.y})`}
      {...pressable(description, (element) => explain(element, { text: description }))}
      tabindex={stop ? 0 : -1}
    >
      <g class={landing ? "pyramid-landing" : undefined}>
        <use href={`#pyramid-${kind}`} />
        <path
          class="pyramid-dusk"
          d={polygon(camera.outline())}
          fill-opacity={Math.min(0.16, below * DUSK)}
        />
      </g>
    </g>
  );
});

function middleOf(camera: Camera): number {
  const footprint = camera.footprint();
  return footprint.reduce((sum, { y }) => sum + y, 0) / footprint.length;
}

/** A ring over the cubes that one would rest `on`, whose kinds are parted by commas. */
const Hollow = memo(({ camera, on }: { camera: Camera; on: string }) => {
  const [outline, middle] = [polygon(camera.footprint()), middleOf(camera)];
  const kinds = on.split(",") as (Kind | "")[];
  return (
    <>
      {camera
        .footings()
        .map((face, n) => kinds[n] && <Footing key={n} kind={kinds[n]} face={face} />)}
      <path class="pyramid-reach" d={outline} />
      <g transform={`translate(0 ${middle}) scale(.95) translate(0 ${-middle})`}>
        <path class="pyramid-ring-edge" d={outline} />
        <path class="pyramid-ring" d={outline} />
      </g>
    </>
  );
});

export function OpenPlace(props: PlaceProps & { game: Props; held: Kind | null }) {
  const { game, site, camera, held, stop } = props;
  const text = `build ${held} ${site.name}`;
  const offer = offered(game, text);
  const description = describePlace(game, site);
  const label = offer
    ? t("pyramid.ui.place.scores", { place: description, count: offer.points ?? 0 })
    : description;
  const press = (element: Element) =>
    offer ? game.act(text) : explain(element, { text: description });
  const advice = marked(game).filter(([{ text }]) => text.endsWith(` ${site.name}`));
  const ghost = held ?? advice.at(-1)?.[0].text.split(" ")[1];
  const marks = advice.flatMap(([action, mark]) => (!held || action.text === text ? mark : []));
  const middle = middleOf(camera);
  // A cube is dozens of shapes, so only the place that is pointed at gets its ghost.
  const [pointed, point] = useState(false);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: `pressable` gives it its role
    <g
      onPointerEnter={(event) => point(event.pointerType === "mouse")}
      onPointerLeave={() => point(false)}
      onFocus={(event) => event.currentTarget.matches(":focus-visible") && point(true)}
      onBlur={() => point(false)}
      class={`pyramid-place ${marks.join(" ")}`}
      data-place={site.name}
      data-raised={site.under.length > 0 || undefined}
      data-offered={offer ? text : undefined}
      data-means={offer ? text : undefined}
      {...stopIf(offer, stop)}
      transform={`translate(${site.at.x} ${site.at.y})`}
      {...pressable(label, press)}
      tabindex={stop ? 0 : -1}
    >
      <Hollow camera={camera} on={site.under.map((place) => game.view.board[place]).join()} />
      {ghost && (advice.length > 0 || pointed) && (
        <use class="pyramid-ghost" href={`#pyramid-${ghost}`} />
      )}
      {offer?.colours ? (
        <g class="pyramid-worth" data-colours={offer.colours} transform={`translate(0 ${middle})`}>
          <circle r="27" />
          <text>{offer.points}</text>
        </g>
      ) : (
        offer && <circle class="pyramid-dot" cy={middle} r="9" />
      )}
    </g>
  );
}
