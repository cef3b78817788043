import { sentence } from "../api/http";
import type { Seat } from "../games/contract";
import { t } from "../i18n";
import type { Replay } from "../replay/useReplay";
import { linesOf } from "../table/Log";
import { change } from "./amounts";
import type { TurningPoint } from "./fetch";

const MOST_SENTENCES = 3;

interface Props {
  point: TurningPoint;
  replay: Replay;
  seats: Seat[];
  solo: boolean;
}

/** What came, in the words of the game. */
function story({ point: { first, event }, replay }: Props): string {
  const entries = replay.log(event).filter(({ index }) => index >= first);
  const told = linesOf(entries).slice(-MOST_SENTENCES).join(" ");
  return told || replay.caption(event) || t("review.rolled");
}

/** A turning point: whose it was and what it was worth. Two moves bear their marks on the board. */
export function Moment(props: Props) {
  const { seat, kind, swing, played, played_words, better, better_words, reason } = props.point;
  const verdict = kind === "mistake" ? "mistake" : swing > 0 ? "lucky" : "unlucky";
  return (
    <>
      <strong>{t(`review.${verdict}`, { name: props.seats[seat]?.name ?? "" })}</strong>
      <span class={swing > 0 ? "review-gain" : "review-loss"}>{change(swing, props.solo)}</span>
      <span class="review-words">
        {better ? (
          <>
            <span class="review-move review-played">
              <b>{t("review.played", { text: played_words ?? played })}</b>
            </span>
            <span class="review-move review-better">
              <b>{t("review.better", { text: better_words ?? better })}</b>{" "}
              {reason && sentence(reason)}
            </span>
          </>
        ) : (
          story(props)
        )}
      </span>
    </>
  );
}
