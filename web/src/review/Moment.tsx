import { sentence } from "../api/http";
import type { Seat } from "../games/contract";
import { t } from "../i18n";
import type { Replay } from "../replay/useReplay";
import { linesOf } from "../table/Log";
import { amount } from "./amounts";
import type { TurningPoint } from "./fetch";

const MOST_SENTENCES = 3;

interface Props {
  point: TurningPoint;
  replay: Replay;
  seats: Seat[];
  solo: boolean;
}

/** What was played or what came, in the words of the game. */
function story({ point, replay }: Props): string {
  const { first, event, kind, played, played_words } = point;
  if (kind === "mistake") return t("review.played", { text: played_words ?? played });
  const entries = replay.log(event).filter(({ index }) => index >= first);
  return linesOf(entries).slice(-MOST_SENTENCES).join(" ") || t("review.rolled");
}

/** A turning point: whose it was, what it was worth, and for a mistake the better move. */
export function Moment(props: Props) {
  const { seat, kind, swing, better, better_words, reason } = props.point;
  const verdict = kind === "mistake" ? "mistake" : swing > 0 ? "lucky" : "unlucky";
  return (
    <>
      <strong>{t(`review.${verdict}`, { name: props.seats[seat]?.name ?? "" })}</strong>
      <span class={swing > 0 ? "review-gain" : "review-loss"}>
        {amount(swing, props.solo, true)}
      </span>
      <span class="review-words">
        {story(props)}
        {better && reason && (
          <span class="review-better">
            <b>{t("review.better", { text: better_words ?? better })}</b> {sentence(reason)}
          </span>
        )}
      </span>
    </>
  );
}
