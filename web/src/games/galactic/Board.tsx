import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../../i18n";
import { Button, Dialog, play, useFreshEntries, useKeys } from "../../ui";
import { CHANCE } from "../contract";
import { Tools, Tray } from "./Controls";
import { sheetOf } from "./elements";
import type { Mine, Props, Sheet } from "./model";
import { Scene } from "./Scene";
import { TrackStrip, Tracks } from "./Tracks";
import { useControls } from "./useControls";
import { total } from "./words";

export function Board(board: Props) {
  const { components, view } = board;
  const [visiting, visit] = useState<number>();
  useEffect(() => visit(undefined), [board.seat]);
  const seat = visiting ?? board.seat ?? 0;
  const sheet = useMemo(() => sheetOf(components, seat), [components, seat]);
  const mine = view.mines[seat];
  useFreshEntries(board.log, (fresh) => {
    if (fresh.at(-1)?.actor === CHANCE) play("roll");
  });
  if (!sheet || !mine) return null;
  const away = seat !== board.seat;
  return (
    <DigSheet
      board={away ? { ...board, offers: [] } : board}
      seat={seat}
      sheet={sheet}
      mine={mine}
      onVisit={visit}
    />
  );
}

interface DigSheetProps {
  board: Props;
  /** Whose sheet is shown. */
  seat: number;
  sheet: Sheet;
  mine: Mine;
  onVisit(seat: number | undefined): void;
}

function DigSheet({ board, seat, sheet, mine, onVisit }: DigSheetProps) {
  const [tracksOpen, setTracksOpen] = useState(false);
  const hand = useControls(board, sheet);

  const dig = (text: string) => board.act(text);
  useKeys({
    r: hand && (() => hand.turn()),
    f: hand?.flip,
    n: hand?.next,
    d: hand && (() => dig(hand.text)),
  });

  const own = seat === board.seat;
  const coming = board.components.elements.map((_, element) => {
    const found = hand?.move?.collects?.filter((other) => other === element).length ?? 0;
    return found + ((own && board.view.turn?.haul[element]) || 0);
  });
  const tracks = { components: board.components, mine, coming };
  return (
    <div class="galactic" data-means={`${seat} ${board.view.round}`}>
      <div class="galactic-space velvet">
        <Scene board={board} seat={seat} sheet={sheet} mine={mine} hand={hand} onDig={dig} />
        <TrackStrip {...tracks} onOpen={() => setTracksOpen(true)} />
      </div>
      <div class="galactic-side velvet">
        <div class="galactic-ledger">
          <Tracks {...tracks} />
        </div>
      </div>
      <div class="galactic-controls velvet">
        {own || board.seat === null ? (
          <Tray board={board} hand={hand} />
        ) : (
          <div class="galactic-tray">
            <Button icon="back" onClick={() => onVisit(undefined)}>
              {t("galactic.own_sheet")}
            </Button>
          </div>
        )}
        <Tools board={board} hand={hand} sheet={sheet} onDig={dig} />
      </div>
      <Whose board={board} seat={seat} sheet={sheet} onVisit={onVisit} />
      {tracksOpen && (
        <Dialog title={t("galactic.tracks")} onClose={() => setTracksOpen(false)}>
          <div class="galactic-ledger velvet">
            <Tracks {...tracks} />
          </div>
        </Dialog>
      )}
    </div>
  );
}

/** The sheet's name; with company, a way to look at everybody's. */
function Whose({ board, seat, sheet, onVisit }: Omit<DigSheetProps, "mine">) {
  if (board.seats.length === 1) return <p class="galactic-whose">{sheet.name}</p>;
  return (
    <select
      class="input galactic-whose"
      aria-label={t("galactic.whose")}
      value={seat}
      onChange={({ currentTarget }) => onVisit(Number(currentTarget.value))}
    >
      {board.view.mines.map((mine, index) => (
        <option key={index} value={index}>
          {board.seats[index]?.name} · {total(mine)}
        </option>
      ))}
    </select>
  );
}
