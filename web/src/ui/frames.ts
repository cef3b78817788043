/** Runs something slow once the next frame is on the screen. A hidden page has no frames to wait for. */
export function afterPaint(run: () => void): void {
  if (document.hidden) run();
  else requestAnimationFrame(() => setTimeout(run));
}
