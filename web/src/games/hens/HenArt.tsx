import { memo } from "../../ui/memo";
import { SeatMark } from "../../ui/SeatMark";
import type { SeatColour } from "../contract";

const INK = "#3a1f1a";

/** A hen that faces right, from -50 to 50, with her seat's shape on her wing. */
export const HenArt = memo(({ colour }: { colour: SeatColour }) => {
  return (
    <g stroke={INK} stroke-width="2.6" stroke-linejoin="round" stroke-linecap="round">
      <ellipse cy="42" rx="29" ry="6" fill="#0004" stroke="none" />
      <g class="hens-legs" fill="none" stroke="#f7a82e" stroke-width="4.5">
        <path class="hens-leg" d="M-8 26v15h8" />
        <path class="hens-leg hens-leg-far" d="M7 26v15h8" />
      </g>
      <g class="hens-body">
        <path d="M-25-1Q-45-8-41-31q10 1 14 10 0-12 9-16 6 12 3 30z" fill="#fff6e4" />
        <path
          d="M12-35q-7-12 2-12 3 0 5 4 3-9 8-5 2 2 1 7 9-3 7 4-1 3-5 5z"
          fill="#f0442e"
          stroke-width="2.2"
        />
        <path
          d="M-36-8q17 8 38-5 0-25 19-25 16 0 16 19 0 9 1 17Q38 32 0 32-34 32-36-8z"
          fill={`var(--${colour})`}
        />
        <path d="M2-13q0-25 19-25 16 0 16 19v11l-7 6-6-6-7 6-5-8-8 2z" fill="#fff6e4" />
        <path d="M34-17q7 3 4 10-7 2-7-6z" fill="#f0442e" stroke-width="2" />
        <path d="M35-27l13 6-13 5z" fill="#f7a82e" stroke-width="2.2" />
        <circle cx="25" cy="-25" r="3.4" fill={INK} stroke="none" />
        <path d="M-25 4q22-4 36 3Q10 25-7 24-22 22-25 4z" fill="#0000002b" stroke="none" />
        <g stroke="none">
          <SeatMark colour={colour} fill="#fff" x={-5} y={12} size={21} />
        </g>
      </g>
    </g>
  );
});
