/** The cubes that wait to be built. One is held; tap a place for it, or drag any cube there. */

import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { drag, type Point } from "../../ui";
import { hintClass, may } from "../offers";
import { CubeIcon } from "./art";
import { cubesOf, type Kind, type Props } from "./model";
import type { Holding } from "./useControls";
import { kindName } from "./words";

function placeAt({ clientX, clientY }: PointerEvent): string | undefined {
  return document.elementFromPoint(clientX, clientY)?.closest<SVGElement>("[data-place]")?.dataset
    .place;
}

export function Hand({ game, holding: { held, hold } }: { game: Props; holding: Holding }) {
  const [carried, carry] = useState<{ at: number; by: Point } | null>(null);
  const cubes = cubesOf(game.view.hand);
  const mine = may(game, "build");

  function lift(down: PointerEvent, kind: Kind, at: number) {
    const scene = document.querySelector<SVGSVGElement>(".pyramid-scene");
    if (!scene) return;
    drag(down, scene, {
      onStart: () => hold(kind),
      onMove: (_, { clientX, clientY }) =>
        carry({ at, by: { x: clientX - down.clientX, y: clientY - down.clientY } }),
      onDrop(_, event) {
        const place = placeAt(event);
        carry(null);
        if (place) void game.act(`build ${kind} ${place}`);
      },
      onCancel: () => carry(null),
    });
  }

  return (
    <div class="pyramid-hand" role="group" aria-label={t("pyramid.ui.hand")}>
      {cubes.map((kind, at) => {
        const first = cubes.indexOf(kind) === at;
        const by = carried?.at === at ? carried.by : null;
        const marks = hintClass(game, ({ text }) => first && text.startsWith(`build ${kind} `));
        return (
          <button
            key={`${kind} ${at - cubes.indexOf(kind)}`}
            type="button"
            class={marks}
            data-kind={kind}
            disabled={!mine}
            aria-label={t("pyramid.ui.hold", { colour: kindName(kind) })}
            aria-pressed={first && kind === held}
            onClick={() => hold(kind)}
            onPointerDown={(event) => mine && lift(event, kind, at)}
          >
            <span style={by ? { translate: `${by.x}px ${by.y}px` } : undefined}>
              <CubeIcon kind={kind} />
            </span>
          </button>
        );
      })}
    </div>
  );
}
