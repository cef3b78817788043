/**
 * Starts Pyodide, from nothing or from an image of its memory.
 *
 * Importing the server takes Python many seconds in a browser, and restoring an image a fraction of
 * one. Pyodide's snapshots know nothing of extension modules, whose code lies outside its memory. So
 * all of those are loaded before Python starts, in one order, which puts them at the same addresses
 * every time. This uses parts of Pyodide that may change, which is why its version is pinned.
 */

import type { loadPyodide, PyodideAPI } from "pyodide";
import type { Bytes, Files } from "../protocol";

const SITE = "/app";
const ENVIRONMENT = { PYTHONPATH: `${SITE}:${SITE}/libraries.zip`, LANG: "C.UTF-8" };

type FileSystem = PyodideAPI["FS"];

interface Runtime {
  FS: FileSystem;
  loadDynamicLibrary(path: string, flags: object, scope: object): void;
  growMemory(bytes: number): void;
  addFunction(exported: unknown): number;
}

export async function startPython(files: Files, image?: Blob): Promise<PyodideAPI> {
  const script = (name: string) => import(/* @vite-ignore */ files.folder + name);
  // It is read while Pyodide is being compiled.
  const bundle = files.bundle.arrayBuffer();
  const [loader, runtime, memory] = await Promise.all([
    script("pyodide.js") as Promise<{ loadPyodide: typeof loadPyodide }>,
    script("pyodide.asm.js"),
    image?.arrayBuffer(),
  ]);
  // Pyodide fetches its two large files itself. The page has them already, and no host's idea of
  // their type or compression then matters.
  globalThis.fetch = async (address) =>
    new Response(String(address).endsWith(".wasm") ? files.wasm : files.stdlib, {
      headers: { "content-type": "application/wasm" },
    });
  let extensions: string[] = [];
  const python = await loader.loadPyodide({
    indexURL: files.folder,
    packageBaseUrl: files.folder,
    lockFileContents: JSON.stringify({ info: PYODIDE_INFO, packages: {} }),
    env: { ...ENVIRONMENT },
    _makeSnapshot: !memory,
    _loadSnapshot: memory,
    async fsInit(system) {
      extensions = unpack(await bundle, system).filter((path) => path.endsWith(".so"));
    },
    createPyodideModule: (settings: object) =>
      runtime.default(
        Object.assign(settings, {
          onRuntimeInitialized(this: Runtime) {
            for (const path of extensions) preload(this, path);
            if (memory) this.growMemory(memory.byteLength);
          },
        }),
      ),
  } as Parameters<typeof loadPyodide>[0]);
  // Pyodide holds on to both.
  for (const buffer of [memory, await bundle])
    if (buffer) structuredClone(0, { transfer: [buffer] });
  return python;
}

export function imageOf(python: PyodideAPI): Bytes {
  return (python as unknown as { makeMemorySnapshot(): Bytes }).makeMemorySnapshot();
}

/** A bundle is one line of JSON that lists paths and sizes, and then the files. */
function unpack(bundle: ArrayBuffer, system: FileSystem): string[] {
  const bytes = new Uint8Array(bundle);
  let at = bytes.indexOf(10) + 1;
  const listed: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return listed.map(([name, size]) => {
    const path = `${SITE}/${name}`;
    system.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    // An extension is read once, before the bundle is let go, so it needs no copy.
    system.writeFile(path, bytes.subarray(at, at + size), { canOwn: path.endsWith(".so") });
    at += size;
    return path;
  });
}

function preload(runtime: Runtime, path: string): void {
  const exported: Record<string, unknown> = {};
  // gemtable's many modules only hand over to its library, and have no symbols to search for.
  const allowUndefined = path.startsWith(`${SITE}/gemtable/`);
  runtime.loadDynamicLibrary(path, { global: false, nodelete: true, allowUndefined }, exported);
  // Games have modules of one name, and only the first of those is given an address unasked.
  for (const name in exported) if (name.startsWith("PyInit_")) runtime.addFunction(exported[name]);
  runtime.FS.truncate(path, 0);
}
