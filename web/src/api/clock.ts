import { signal } from "@preact/signals";

interface Sample {
  /** The least and the most by which the server's clock can be ahead of ours. */
  low: number;
  high: number;
}

const KEPT = 8;
/** In milliseconds: a slower round trip was most likely held up on its way out, behind the socket's opening. */
const SLOWEST_GUESS = 200;
/** A smaller correction is not worth drawing the page again. */
const NOISE = 10;

/**
 * Translates the server's times to `performance.now()`, so the device's own date and time are never
 * used. Each of the last few round trips narrows the difference down.
 */
export class ServerClock {
  private samples: Sample[] = [];
  private readonly ahead = signal(0);

  /** The server read `now` between our `sent` and `received`. */
  observe(now: number, sent: number, received: number): void {
    const sample = { low: now - received, high: now - sent };
    // A device that slept has a clock that stood still, which older samples then contradict.
    const agreeing = this.samples.filter(
      ({ low, high }) => low <= sample.high && high >= sample.low,
    );
    this.samples = [...agreeing.slice(1 - KEPT), sample];
    const low = Math.max(...this.samples.map((sample) => sample.low));
    const high = Math.min(...this.samples.map((sample) => sample.high));
    const ahead = low + Math.min(high - low, SLOWEST_GUESS) / 2;
    if (Math.abs(ahead - this.ahead.peek()) > NOISE) this.ahead.value = ahead;
  }

  local(serverTime: number): number {
    return serverTime - this.ahead.value;
  }
}
