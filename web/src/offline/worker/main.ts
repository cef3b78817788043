/** A worker's script. Its first message says what it is for. */

import type { PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import { type Bytes, type FromWorker, lock, nameFor, type Role, type ToTable } from "../protocol";
import { Disk, openDisk } from "./disk";
import { imageOf, startPython } from "./python";

type For<Name> = Extract<Role, { role: Name }>;

function tell(message: FromWorker, ...transfer: Transferable[]): void {
  postMessage(message, { transfer });
}

function fail(why: unknown): void {
  tell({ kind: "failed", why: String(why) });
}

function bake(python: PyodideAPI): void {
  python.runPython("from gemtable.offline import helper; helper.prepare()");
  const helper = imageOf(python);
  python.runPython("from gemtable.offline.host import Offline; offline = Offline()");
  const table = imageOf(python);
  tell({ kind: "baked", images: { helper, table } }, helper.buffer, table.buffer);
}

function help(python: PyodideAPI, { port }: For<"helper">): void {
  const answer = python.runPython("helper.answer");
  const reply = (bytes: PyProxy) => port.postMessage(bytes.toJs());
  port.onmessage = ({ data }) => answer(data, reply);
}

async function serve(python: PyodideAPI, { base, process }: For<"table">): Promise<void> {
  const offline = python.globals.get("offline");
  const db = await openDisk(base, () => fail("the site's data was cleared"));
  const news = new BroadcastChannel(nameFor("news", base));
  const helpers = new Map<number, MessagePort>();

  // The `Browser` of gemtable/offline/browser.py.
  await offline.open({
    address: `${base}#`,
    process,
    disk: new Disk(python.FS, db, base, (state) => tell({ kind: "storage", state })),
    announce: (text: string) => db && news.postMessage(text),
    async awake() {
      const { held = [] } = (db && (await navigator.locks?.query())) || {};
      const start = nameFor("awake ", base);
      const names = held.map(({ name = "" }) => name).filter((name) => name.startsWith(start));
      return names.map((name) => name.slice(start.length)).join(" ");
    },
    head: (id: number, status: number, headers: string) =>
      tell({ kind: "head", id, status, headers: JSON.parse(headers) }),
    body: (id: number, bytes: PyProxy) => tell({ kind: "body", id, body: bytes.toJs() as Bytes }),
    text: (id: number, text: string) => tell({ kind: "text", id, text }),
    end: (id: number) => tell({ kind: "end", id }),
    hire(helper: number) {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => offline.helper_said(helper, data);
      helpers.set(helper, port1);
      tell({ kind: "hire", helper, port: port2 }, port2);
    },
    order: (helper: number, bytes: PyProxy) => helpers.get(helper)?.postMessage(bytes.toJs()),
    dismiss(helper: number) {
      helpers.get(helper)?.close();
      helpers.delete(helper);
      tell({ kind: "dismiss", helper });
    },
  });

  const gateway = offline.gateway;
  news.onmessage = ({ data }) => offline.tab_said(data);
  self.onmessage = ({ data }: MessageEvent<ToTable>) => {
    if (data.kind === "lost") offline.helper_said(data.helper);
    else if (data.kind === "text") gateway.text(data.id, data.text);
    else if (data.kind === "end") gateway.end(data.id);
    else if (data.kind === "connect") {
      gateway.connect(data.id, data.path, JSON.stringify(data.headers));
    } else {
      gateway.request(data.id, data.method, data.path, JSON.stringify(data.headers), data.body);
    }
  };
  tell({ kind: "ready" });
}

async function begin(role: Role): Promise<void> {
  await lock(role.life);
  tell({ kind: "alive" });
  const python = await startPython(role.files, "image" in role ? role.image : undefined);
  // For the browser's console, and for tests.
  Object.assign(globalThis, { python });
  (python as unknown as { _api: { on_fatal: typeof fail } })._api.on_fatal = fail;
  if (role.role === "baker") bake(python);
  else if (role.role === "helper") help(python, role);
  else await serve(python, role);
}

self.onmessage = ({ data }: MessageEvent<Role>) => {
  self.onmessage = null;
  begin(data).catch(fail);
};
