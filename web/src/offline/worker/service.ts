/**
 * The service worker. It serves one version's files, and installs only when it has them all, each
 * with the right checksum. A later version waits until no tab runs this one.
 */

import { precacheAndRoute } from "workbox-precaching";

interface Scope {
  clients: { claim(): Promise<void>; matchAll(options: object): Promise<{ url: string }[]> };
  registration: { scope: string };
  skipWaiting(): Promise<void>;
}

/** The build writes this in front of the script. */
declare const PRECACHE: { url: string; revision: string | null; integrity: string }[];
const scope = self as unknown as Scope;

precacheAndRoute(PRECACHE, { ignoreURLParametersMatching: [/./] });

addEventListener("activate", () => void scope.clients.claim());

addEventListener("message", async ({ ports }) => {
  const tabs = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isOurs = ({ url }: { url: string }) => new URL(".", url).href === scope.registration.scope;
  if (tabs.filter(isOurs).length > 1) ports[0]?.postMessage("other tabs");
  else await scope.skipWaiting();
});
