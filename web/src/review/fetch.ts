import { withProgress } from "../api/progress";
import type { Offer } from "../games/contract";
import type { Message } from "../i18n";

export interface TurningPoint {
  /** The numbers, from 1, of its first and last events: a roll may have several. */
  first: number;
  event: number;
  seat: number;
  kind: "luck" | "mistake";
  swing: number;
  played: string;
  better: string | null;
  reason: Message | null;
  /** A mistake has these too. The words are null in a game that has only its notation. */
  played_words?: Message | null;
  better_words?: Message | null;
  played_offer?: Offer;
  better_offer?: Offer;
}

/** The fields are explained with `SeatSummary` in `bots/review.py`. */
export interface SeatSummary {
  mistakes: number;
  decisions: number;
  stood_in: number;
  score: number | null;
  loss: number | null;
  grade: string | null;
  lead: number | null;
  luck_points: number | null;
}

/** Amounts are winning chances from 0 to 1, or points if `solo`. */
export interface Review {
  solo: boolean;
  depth: "full" | "shallow" | "partial";
  seats: SeatSummary[];
  curve: { event: number; values: number[] }[];
  turning_points: TurningPoint[];
}

/** The latest review, so that coming back to it waits for nothing. */
let latest: { record: string; review: Review } | undefined;

export function keptReview(record: string): Review | undefined {
  return latest?.record === record ? latest.review : undefined;
}

/** Has the server review a record's text. Aborting the signal stops its work too. */
export async function fetchReview(
  record: string,
  onProgress: (done: number) => void,
  signal: AbortSignal,
): Promise<Review> {
  const review = await withProgress<Review>("/api/review", { body: record, signal }, onProgress);
  latest = { record, review };
  return review;
}
