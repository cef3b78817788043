import { ElementArt, type ElementName } from "./art";

const FINDS: [ElementName, number, number][] = [
  ["diamond", 146, 58],
  ["gold", 202, 86],
  ["stellarite", 174, 114],
  ["crescentite", 230, 114],
  ["explodium", 146, 142],
  ["getterite", 118, 114],
];
const STARS = "M24 30h0M58 168h0M292 36h0M276 172h0M36 104h0M300 108h0M84 22h0M250 16h0M14 180h0";

export default function Cover() {
  return (
    <svg viewBox="0 0 320 200" aria-hidden="true" stroke-linejoin="round" stroke-linecap="round">
      <rect width="320" height="200" fill="#1a1240" />
      <circle cx="40" cy="190" r="110" fill="#3b2380" opacity=".5" />
      <circle cx="300" cy="10" r="80" fill="#14507a" opacity=".4" />
      <path d={STARS} stroke="#fff" stroke-width="2.5" />
      <circle cx="284" cy="70" r="12" fill="#f178b6" />
      <path d="M264 76q-4 6 22-2t18-11" fill="none" stroke="#ffd9a0" stroke-width="2.5" />
      <path
        d="M132 16h56v28h28v28h28v84h-56v28h-56v-28h-28v-28h-28v-56h28v-28h28z"
        fill="#cdbfae"
        stroke="#6d5c68"
        stroke-width="12"
        paint-order="stroke"
      />
      <path
        d="M132 44h56M104 72h112M76 100h168M104 128h140M132 156h56M104 72v56M132 44v112M160 16v168M188 44v112M216 72v84"
        stroke="#6d5c68"
        stroke-width="1.5"
      />
      <path d="M90 114v-28h84" fill="none" stroke="#52e0c4" stroke-width="25" />
      <path d="M90 114v-28h84" fill="none" stroke="#2a2150" stroke-width="21" />
      <path d="m137 104 14-3 9 9-2 14-15 4-10-9z" fill="#fff" stroke="#6d5c68" stroke-width="2" />
      {FINDS.map(([element, x, y]) => (
        <ElementArt key={element} element={element} x={x} y={y} size={23} />
      ))}
      <g transform="translate(42 88) rotate(80) scale(.42)">
        <path d="M-11 28 0 66l11-38z" fill="#ffb02e" />
        <path d="M-16 2-34 26v14l22-12h24l22 12v-14l-18-24z" fill="#f2373f" />
        <path d="M0-56q30 30 14 84h-28q-16-54 14-84z" fill="#f4f1fb" />
        <circle cy="-14" r="9" fill="#52c8f2" />
      </g>
    </svg>
  );
}
