import { useLayoutEffect, useRef } from "preact/hooks";
import { afterPaint } from "../ui/frames";
import type { Session } from "./session";
import "./touch.css";

/** A ring under the finger from the frame after a tap until the table has answered it. */
export function Touch({ session }: { session: Session }) {
  const ring = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    let spot: string | null = null;
    const listening = new AbortController();
    const early = { capture: true, signal: listening.signal };
    addEventListener("pointerup", ({ x, y }) => (spot = `${x}px ${y}px`), early);
    addEventListener("keydown", () => (spot = null), early);
    const unsubscribe = session.busy.subscribe((busy) => {
      const waiting = Boolean(busy && spot);
      ring.current?.classList.toggle("touch-waiting", waiting);
      if (!waiting) return;
      ring.current?.style.setProperty("translate", spot);
      // Drawing the answer can take a slow phone several frames, so the ring goes first.
      afterPaint(session.connection.hold());
    });
    return () => {
      listening.abort();
      unsubscribe();
    };
  }, [session]);
  return <div ref={ring} class="touch" />;
}
