/** The page's side of the service worker. */

import { signal } from "@preact/signals";
import { BASE } from "./engine";

/** Whether every file is on the device; null while that is being seen to. */
export const worksOffline = signal<boolean | null>(null);
/** A newer version that has all its files, and waits until no tab runs this one. */
export const update = signal<ServiceWorker | null>(null);

export async function keepOffline(): Promise<void> {
  try {
    const registration = await navigator.serviceWorker.register(`${BASE}sw.js`);
    const look = () => {
      const { active, installing, waiting } = registration;
      worksOffline.value = active ? true : installing || waiting ? null : false;
      update.value = active && waiting;
      for (const worker of [installing, waiting]) worker?.addEventListener("statechange", look);
    };
    registration.addEventListener("updatefound", look);
    look();
    // An installed app may stay open for weeks.
    addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => undefined);
    });
  } catch {
    worksOffline.value = false;
  }
}

/** Reloads into the new version. It resolves only if other tabs forbid that. */
export function switchTo(worker: ServiceWorker): Promise<void> {
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  return new Promise((refused) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => refused();
    worker.postMessage("take over", [port2]);
  });
}
