import { stored } from "../stored";

interface Followed {
  id: string;
  /** The latest round to which this device has been taken. */
  round: number;
  until: number;
}

const EVENING = 12 * 3600_000;

/** The event whose rounds take this device to its tables. */
export const following = stored<Followed | null>("club.following", null);

export function follow(id: string): void {
  const round = following.value?.id === id ? following.value.round : 0;
  following.value = { id, round, until: Date.now() + EVENING };
}

export function isFollowing(): boolean {
  return following.value !== null && Date.now() < following.value.until;
}
