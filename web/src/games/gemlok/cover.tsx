import { Die } from "../../ui";
import { DIE_COLOURS, DieFace, Jewel, Padlock, Pawn } from "./art";

const TILE = 44;
const GEMS = ["..2....1", "3..5.4..", ".6.87...", ".5.9.6.3", "..7.8..2", "1..5...."];

export default function Cover() {
  const at = (column: number, row: number) => ({ x: column * TILE + 6, y: row * TILE - 10 });
  return (
    <svg viewBox="0 0 320 200" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="320" height="200" fill="#241850" />
      <g transform="rotate(-7 160 100)">
        {GEMS.flatMap((line, row) =>
          [...line].map((mark, column) => {
            const { x, y } = at(column, row);
            const fill = (column + row) % 2 ? "#3a2b72" : "#463585";
            return (
              <g key={`${column} ${row}`}>
                <rect x={x - 21} y={y - 21} width="42" height="42" rx="4" fill={fill} />
                <Jewel gem={Number(mark)} x={x} y={y} size={34} />
              </g>
            );
          }),
        )}
        <Padlock colour="yellow" points={9} size={44} {...at(4, 3)} />
        <Pawn colour="blue" size={52} {...at(2, 2)} />
        <Pawn colour="red" size={52} {...at(4, 1)} />
        <Pawn colour="green" size={52} {...at(1, 4)} />
      </g>
      <g transform="rotate(12 270 72)">
        <Die x={270} y={72} size={58} colour={DIE_COLOURS[0]}>
          <DieFace
            path={[
              [0, 1],
              [1, 2],
            ]}
          />
        </Die>
      </g>
      <g transform="rotate(-14 256 146)">
        <Die x={256} y={146} size={58} colour={DIE_COLOURS[1]}>
          <DieFace path={[]} />
        </Die>
      </g>
    </svg>
  );
}
