import { Cube, Glazes } from "./art";
import { Camera } from "./geometry";
import { KINDS, type Kind, type Spot } from "./model";

/** Each layer's rows, with a cube's kind as its number in KINDS. */
const LAYERS = ["1 20 314 0231 11302", "3 02 143 2001", "1 30 214", "0 13", "3"];
const camera = new Camera("triangle", 0, 0.55);

export default function Cover() {
  const cubes = LAYERS.flatMap((rows, layer) =>
    rows.split(" ").flatMap((line, row) =>
      [...line].map((kind, position) => {
        const spot: Spot = [layer + 1, row + 1, position + 1];
        return { kind: KINDS[Number(kind)], ...camera.project(camera.centre(spot, LAYERS.length)) };
      }),
    ),
  );
  const loose = (kind: Kind, transform: string) => (
    <g transform={transform}>
      <Cube kind={kind} />
    </g>
  );
  return (
    <svg viewBox="0 0 320 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <defs>
        <Glazes />
        {KINDS.map((kind) => (
          <g key={kind} id={`pyramid-cover-${kind}`}>
            <circle cx="9" cy="16" r="104" fill="url(#pyramid-shade)" />
            <Cube kind={kind} camera={camera} />
          </g>
        ))}
      </defs>
      <rect width="320" height="200" fill="#241850" />
      <circle cx="160" cy="150" r="135" fill="#33246c" />
      <g transform="translate(160 74) scale(.35)">
        {cubes.map(({ kind, x, y }, n) => (
          <use key={n} href={`#pyramid-cover-${kind}`} x={x} y={y} />
        ))}
      </g>
      {loose("red", "translate(42 84) rotate(-18) scale(.25)")}
      {loose("clear", "translate(280 100) rotate(14) scale(.22)")}
      {loose("green", "translate(252 46) rotate(-24) scale(.17)")}
    </svg>
  );
}
