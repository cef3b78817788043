import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LogEntry } from "../games/contract";

/** Calls back with the entries that have joined the log, but not with those there at the start. */
export function useFreshEntries(log: LogEntry[], onFresh: (entries: LogEntry[]) => void): void {
  const last = Math.max(-1, ...log.map((entry) => entry.index));
  const seen = useRef(last);
  useLayoutEffect(() => {
    const fresh = log.filter((entry) => entry.index > seen.current);
    seen.current = last;
    if (fresh.length > 0) onFresh(fresh);
  });
}

/** A ref for an element, and that element's size in pixels, known before the first paint. */
export function useSize<E extends Element>() {
  const ref = useRef<E>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = ref.current;
    if (!element) return;
    const measure = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, size] as const;
}

/** The whole seconds left until a moment of `performance.now()`, rounded up. It renders on each change. */
export function useSecondsLeft(endsAt: number | null): number | null {
  const [, tick] = useState(0);
  const left = endsAt === null ? null : Math.max(0, endsAt - performance.now());
  useEffect(() => {
    if (endsAt === null || !left) return;
    const nextChange = endsAt - (Math.ceil(left / 1000) - 1) * 1000;
    const timer = setTimeout(() => tick((count) => count + 1), nextChange - performance.now() + 1);
    return () => clearTimeout(timer);
  });
  return left === null ? null : Math.ceil(left / 1000);
}

/** Whether a media query holds. */
export function useMedia(query: string): boolean {
  const [holds, setHolds] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const list = matchMedia(query);
    list.onchange = () => setHolds(list.matches);
    setHolds(list.matches);
    return () => {
      list.onchange = null;
    };
  }, [query]);
  return holds;
}
