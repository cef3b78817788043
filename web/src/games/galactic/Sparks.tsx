/** The moment of a dig: finds leap out, explosions flash and a flight lands. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { play } from "../../ui";
import { ElementArt } from "./art";
import type { Dig } from "./digs";
import { goalCentre } from "./Goals";
import { centre, grip, squareName } from "./geometry";
import type { Sheet } from "./model";
import { Rocket } from "./Rock";

interface SparksProps {
  sheet: Sheet;
  digs: Dig[];
  complete: number[];
}

function findsOf(sheet: Sheet, dig: Dig, goals: number[]) {
  const buried = dig.squares.flatMap((square) => {
    const element = sheet.ground[squareName(square)] ?? null;
    const survives = element !== null && (!dig.exploded || element === "explodium");
    return survives ? { element, ...centre(square) } : [];
  });
  const won = goals
    .flatMap((index) => sheet.goals[index] ?? [])
    .flatMap((goal) => goal.bonus.map((element) => ({ element, ...goalCentre(sheet, goal) })));
  return [...buried, ...won];
}

/** Shows only a dig that is made while it watches. */
export function Sparks({ sheet, digs, complete }: SparksProps) {
  const before = useRef({ count: digs.length, complete });
  const [shown, show] = useState<{ dig: Dig; finds: ReturnType<typeof findsOf> }>();
  useLayoutEffect(() => {
    const dig = digs.length > before.current.count ? digs.at(-1) : undefined;
    const goals = complete.filter((goal) => !before.current.complete.includes(goal));
    before.current = { count: digs.length, complete };
    const finds = dig ? findsOf(sheet, dig, goals) : [];
    show(dig && { dig, finds });
    if (dig?.exploded) play("boom");
    else if (dig) play(goals.length ? "score" : finds.length ? "gem" : "place");
  }, [digs]);
  if (!shown) return null;
  const { dig, finds } = shown;
  return (
    <g key={dig.key} class="galactic-sparks">
      {dig.squares.map((square) => {
        const { x, y } = centre(square);
        const look = dig.exploded ? "galactic-flash" : "galactic-dust";
        return <circle key={String(square)} class={look} cx={x} cy={y} r="60" />;
      })}
      {finds.map((find, index) => (
        <g key={index} class="galactic-find" style={{ animationDelay: `${index * 90}ms` }}>
          <ElementArt {...find} size={84} />
        </g>
      ))}
      {dig.flown && (
        <g class="galactic-landing">
          <Rocket {...centre(grip(dig.squares))} size={130} />
        </g>
      )}
    </g>
  );
}
