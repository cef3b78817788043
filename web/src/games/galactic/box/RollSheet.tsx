import { Flag } from "../../../box/mistakes";
import { t } from "../../../i18n";
import { Die, Piece } from "../../../ui";
import { Patterns } from "./Drawing";
import { DICE, type DieName, FACES, type RollSheet as Sheet } from "./edition";

export const faceName = (die: DieName, face: number) => `${t(`galactic.paper.${die}`)} ${face}`;

export function DieIcon(props: {
  die: DieName;
  face: number;
  size: number | string;
  roll?: number;
}) {
  const { die, face, size, roll } = props;
  return (
    <Piece size={size} label={faceName(die, face)}>
      <Die value={face} roll={roll} {...(die === "blue" && { colour: "blue", ink: "#ffffff" })} />
    </Piece>
  );
}

interface Props {
  sheet: Sheet;
  /** The face to point out on each die. */
  marked: Partial<Record<DieName, number>>;
  /** Its place in the edition, where its faces may have mistakes. */
  at?: string;
  onPick?(die: DieName, face: number): void;
}

/** Both dice's faces, each with its patterns. */
export function RollSheet({ sheet, marked, at, onPick }: Props) {
  const Face = onPick ? "button" : "div";
  return (
    <div class="galactic-faces">
      {DICE.flatMap((die) =>
        FACES.map((face) => (
          <Face
            key={`${die} ${face}`}
            data-die={die}
            aria-current={marked[die] === face}
            onClick={onPick && (() => onPick(die, face))}
          >
            <DieIcon {...{ die, face }} size={26} />
            <Patterns drawing={sheet[die][face] ?? ""} unit={13} />
            {at && <Flag at={`${at}.${die}.${face}`} />}
          </Face>
        )),
      )}
    </div>
  );
}
