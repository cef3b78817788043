import { memo, Piece, SeatMark } from "../../ui";
import { Camera, type Face, polygon } from "./geometry";
import type { Kind } from "./model";

/** Each kind's colour in the light and in the shade. */
const TONES: Record<Kind, [string, string]> = {
  red: ["#ff5f7e", "#c4083c"],
  blue: ["#58b0ff", "#1446dc"],
  green: ["#3ceca0", "#008f56"],
  yellow: ["#fff05e", "#f5a300"],
  clear: ["#ffffff", "#b9c8ee"],
};
const SPARKLE = "M0-27Q4-4 27 0Q4 4 0 27Q-4 4-27 0Q-4-4 0-27Z";
const FACE = "M-50-50H50V50H-50Z";
const TABLE = "M-39-39H39V39H-39Z";
const LOOSE = new Camera("square", 0, 0.95);

/** The gradients of cubes. A page needs them once, in an `<svg>` that is displayed. */
export function Glazes() {
  return (
    <>
      <linearGradient id="pyramid-glaze" x1="0" y1="0" x2="1" y2="1">
        <stop offset="0" stop-color="#fff" stop-opacity=".42" />
        <stop offset=".3" stop-color="#fff" stop-opacity=".14" />
        <stop offset=".31" stop-color="#fff" stop-opacity="0" />
        <stop offset=".65" stop-color="#fff" stop-opacity="0" />
        <stop offset="1" stop-color="#fff" stop-opacity=".4" />
      </linearGradient>
      <radialGradient id="pyramid-shade">
        <stop offset=".55" stop-color="#0a0420" stop-opacity=".7" />
        <stop offset="1" stop-color="#0a0420" stop-opacity="0" />
      </radialGradient>
    </>
  );
}

function Mark({ kind }: { kind: Kind }) {
  if (kind === "clear") return <path d={SPARKLE} fill="#6f7fb8" transform="rotate(45)" />;
  const fill = kind === "yellow" ? "#7a4a00" : "#ffffff";
  return <SeatMark colour={kind} size={kind === "yellow" ? 30 : 38} fill={fill} />;
}

function tone(kind: Kind, light: number) {
  const [lit, dim] = TONES[kind];
  return { fill: `color-mix(in oklab, ${lit} ${Math.round(light * 100)}%, ${dim})` };
}

/** A glass cube around the origin, with its far edges showing through. */
export function Cube({ kind, camera = LOOSE }: { kind: Kind; camera?: Camera }) {
  const far = camera.corner("---");
  const farEdges = ["+--", "-+-", "--+"].map((signs) => polygon([far, camera.corner(signs)]));
  const faces = camera.faces();
  const broadest = Math.max(...faces.map((face) => face.facing));
  const marked = faces.find((face) => face.facing > broadest - 0.01);
  const density = kind === "clear" ? 0.62 : 0.82;
  return (
    <g stroke-linejoin="round" stroke-linecap="round">
      <path d={polygon(camera.outline())} style={tone(kind, 0.25)} fill-opacity={density} />
      <path d={farEdges.join("")} stroke="#fff" stroke-width="5" />
      {faces.map((face, n) => (
        <g key={n} transform={face.transform}>
          <path d={FACE} style={tone(kind, face.light)} fill-opacity={density} />
          <path d={TABLE} fill="url(#pyramid-glaze)" />
          <path d="M-50 50V-50H50L39-39H-39V39Z" fill="#fff" fill-opacity={0.14 + face.light / 4} />
          <path
            d="M-50 50H50V-50L39-39V39H-39Z"
            style={tone(kind, face.light / 3)}
            fill-opacity=".6"
          />
          <path
            d="M-50 42V-50H42"
            fill="none"
            stroke="#fff"
            stroke-width="2"
            stroke-opacity=".75"
          />
          <g fill-opacity={face === marked ? 0.85 : 0.24}>
            <Mark kind={kind} />
          </g>
        </g>
      ))}
      <path d={polygon(camera.outline())} fill="none" stroke={TONES[kind][0]} stroke-width="2" />
    </g>
  );
}

/** The part of a cube on which another would rest, lit up and marked. */
export function Footing({ kind, face }: { kind: Kind; face: Face }) {
  return (
    <g transform={face.transform}>
      <path d={FACE} style={tone(kind, 0.4 + face.light / 2)} stroke="#140a3488" stroke-width="3" />
      <g transform="translate(-9 -9) scale(.9)">
        <Mark kind={kind} />
      </g>
    </g>
  );
}

/** A cube among HTML. */
export const CubeIcon = memo(({ kind, size = "100%" }: { kind: Kind; size?: number | string }) => {
  return (
    <Piece size={size} class="pyramid-icon">
      <g transform="scale(.62)">
        <Cube kind={kind} />
      </g>
    </Piece>
  );
});
