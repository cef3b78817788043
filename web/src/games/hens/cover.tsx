import { Gem } from "../../ui";
import { HenArt } from "./HenArt";

export default function Cover() {
  return (
    <svg viewBox="0 0 320 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path d="M0 0h320v200H0z" fill="#ffe2a3" />
      <circle cx="160" cy="92" r="96" fill="#fff1c9" />
      <path d="M0 96q70-34 160-8t160-10v122H0z" fill="#8cc269" />
      <path d="M14 92V60l27-22 27 22v32z" fill="#c8452f" />
      <path d="M8 63l33-27 33 27M33 92V70h16v22" fill="none" stroke="#fff6e4" stroke-width="4" />
      <path
        d="M236 70h84M236 82h84M246 62v30M270 62v30M294 62v30"
        stroke="#fff6e4"
        stroke-width="4"
      />
      <path d="M0 116q160-26 320 0v84H0z" fill="#63a34f" />
      <ellipse cx="160" cy="168" rx="176" ry="44" fill="#6b4630" />
      <ellipse cx="160" cy="148" rx="36" ry="7" fill="#0004" />
      <path
        d="M160 50c22 0 38 30 38 56 0 25-16 42-38 42s-38-17-38-42c0-26 16-56 38-56z"
        fill="#fff8ea"
        stroke="#d9b25f"
        stroke-width="3"
      />
      <path
        d="M128 86q32 9 64 0M123 117q37 12 74 0"
        fill="none"
        stroke="#d9b25f"
        stroke-width="2.5"
      />
      {[150, 170].map((x) => (
        <Gem key={x} colour="blue" cut="round" x={x} y={75} size={17} />
      ))}
      {[138, 160, 182].map((x) => (
        <Gem key={x} colour="red" cut="square" x={x} y={x === 160 ? 106 : 104} size={20} />
      ))}
      {[150, 170].map((x) => (
        <Gem key={x} colour="green" cut="emerald" x={x} y={134} size={16} />
      ))}
      <g transform="translate(72 110) scale(.9)">
        <HenArt colour="red" />
      </g>
      <g transform="translate(248 110) scale(-.9 .9)">
        <HenArt colour="blue" />
      </g>
      <Gem colour="yellow" cut="hexagon" x={108} y={168} size={22} />
      <Gem colour="purple" cut="triangle" x={164} y={178} size={22} />
      <Gem colour="orange" cut="pear" x={214} y={166} size={22} />
      <Gem colour="white" cut="diamond" x={46} y={176} size={20} />
      <Gem colour="pink" cut="heart" x={276} y={178} size={19} />
    </svg>
  );
}
