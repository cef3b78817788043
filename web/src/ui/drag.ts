export interface Point {
  x: number;
  y: number;
}

export interface DragHandlers {
  /** The pointer has moved far enough to be no tap. `point` is where it went down. */
  onStart?(point: Point, event: PointerEvent): void;
  onMove(point: Point, event: PointerEvent): void;
  onDrop(point: Point, event: PointerEvent): void;
  onCancel?(): void;
}

const TAP_PIXELS = 6;

/** Where a pointer is, in the units of an `<svg>` or of a transformed group in one. */
export function svgPoint(space: SVGGraphicsElement, event: MouseEvent): Point {
  const matrix = space.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(matrix);
  return { x, y };
}

/**
 * Follow a pointer from `onPointerDown` until it lifts. A tap stays an ordinary click, and a drag
 * causes none. Give the `<svg>` the style `touch-action: none`.
 */
export function drag(down: PointerEvent, space: SVGGraphicsElement, handlers: DragHandlers): void {
  if (!down.isPrimary || down.button !== 0) return;
  const listening = new AbortController();
  let dragging = false;

  function on(type: "pointermove" | "pointerup" | "pointercancel", run: (e: PointerEvent) => void) {
    addEventListener(type, (event) => event.pointerId === down.pointerId && run(event), listening);
  }

  on("pointermove", (event) => {
    const distance = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
    if (!dragging && distance < TAP_PIXELS) return;
    if (!dragging) handlers.onStart?.(svgPoint(space, down), down);
    dragging = true;
    handlers.onMove(svgPoint(space, event), event);
  });
  on("pointerup", (event) => {
    listening.abort();
    if (!dragging) return;
    swallowClick();
    handlers.onDrop(svgPoint(space, event), event);
  });
  on("pointercancel", () => {
    listening.abort();
    if (dragging) handlers.onCancel?.();
  });
}

/** A browser sends the click straight after `pointerup`, if it sends one at all. */
function swallowClick(): void {
  const swallow = (event: Event) => event.stopPropagation();
  addEventListener("click", swallow, { capture: true, once: true });
  setTimeout(() => removeEventListener("click", swallow, { capture: true }));
}
