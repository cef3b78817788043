/** Makes the client the offline app. */

import { effect } from "@preact/signals";
import { render } from "preact";
import { saveReply } from "../api/files";
import { knowSite, reasonOf } from "../api/http";
import { setTransport } from "../api/transport";
import { preferWords } from "../i18n";
import { here, visit } from "../router";
import { aboutThisCopy } from "./about";
import { BASE, stage } from "./engine";
import en from "./messages/en.json";
import ja from "./messages/ja.json";
import ko from "./messages/ko.json";
import { mishap, Status } from "./Status";
import { WorkerTransport } from "./transport";
import { keepOffline, worksOffline } from "./updates";

const transport = new WorkerTransport();
const start = () => void transport.engine.start();

setTransport(transport);
preferWords({ en, ja, ko });
knowSite({ ...ENGINE.site, address: `${BASE}#`, today: new Date().toISOString().slice(0, 10) });
// For the browser's console, and for tests.
Object.assign(globalThis, { transport });
start();
render(<Status retry={start} />, document.body.appendChild(document.createElement("div")));

// A link to a route is a download, and no host has such a file.
addEventListener("click", (event) => {
  const href = (event.target as Element).closest?.("a[href^='#/api/']")?.getAttribute("href");
  if (!href || event.defaultPrevented) return;
  event.preventDefault();
  saveReply(href.slice(1)).catch((error) => {
    mishap.value = reasonOf(error);
  });
});

effect(() => {
  const reach = worksOffline.value ? "app.offline_ready" : "app.online_only";
  aboutThisCopy.value = [
    ...(worksOffline.value === null ? [] : [reach]),
    ...(ENGINE.compiled ? [] : ["app.uncompiled"]),
  ];
});

// After the page's own download, so that the large files come from the browser's cache.
const stopWaiting = effect(() => {
  if (stage.value === "fetching") return;
  queueMicrotask(() => stopWaiting());
  void keepOffline();
});

// Firefox asks the person, so not before there is something to keep.
const stopAsking = effect(() => {
  void visit.value;
  if (!/^\/(t|pad|edit|keep)\b/.test(here().pathname)) return;
  queueMicrotask(() => stopAsking());
  navigator.storage?.persist?.().catch(() => undefined);
});
