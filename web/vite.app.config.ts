/** The offline app. `building/app.py` prepares the engine's files, and then runs this. */

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { build, type HtmlTagDescriptor, mergeConfig, type Plugin } from "vite";
import client from "./vite.config.ts";

const WORK = join(import.meta.dirname, "../build/app");
const { engine, pyodide } = JSON.parse(readFileSync(join(WORK, "engine.json"), "utf8"));

/** A static host sends no policy, so the page carries its own. */
const POLICY =
  "default-src 'self'; img-src 'self' data: blob:; base-uri 'none'; form-action 'none'; object-src 'none'";

const HEAD: HtmlTagDescriptor[] = [
  { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
  { tag: "link", attrs: { rel: "manifest", href: "./manifest.json" } },
  { tag: "link", attrs: { rel: "apple-touch-icon", href: "./icon-180.png" } },
];

function page(): Plugin {
  return {
    name: "app-page",
    transformIndexHtml: {
      order: "pre",
      handler: (html) => ({
        html: html.replace("/src/main.tsx", "/src/offline/main.ts"),
        tags: HEAD.map((tag) => ({ ...tag, injectTo: "head" })),
      }),
    },
  };
}

/** Writes `sw.js`, which lists every other file with its checksum. */
function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    async writeBundle({ dir = "" }) {
      const listed = readdirSync(dir, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => {
          const file = join(entry.parentPath, entry.name);
          const url = relative(dir, file).replaceAll("\\", "/");
          const sum = createHash("sha256").update(readFileSync(file)).digest("base64");
          // Names in folders change with their content.
          return { url, revision: url.includes("/") ? null : sum, integrity: `sha256-${sum}` };
        });
      await build({
        configFile: false,
        publicDir: false,
        logLevel: "warn",
        define: { "process.env.NODE_ENV": '"production"' },
        build: {
          outDir: dir,
          emptyOutDir: false,
          lib: {
            entry: "src/offline/worker/service.ts",
            formats: ["iife"],
            name: "sw",
            fileName: () => "sw.js",
          },
        },
      });
      const script = join(dir, "sw.js");
      writeFileSync(script, `const PRECACHE=${JSON.stringify(listed)};\n${readFileSync(script)}`);
    },
  };
}

export default mergeConfig(client, {
  base: "./",
  publicDir: join(WORK, "public"),
  logLevel: "warn",
  define: { ENGINE: JSON.stringify(engine), PYODIDE_INFO: JSON.stringify(pyodide) },
  worker: { format: "es" },
  plugins: [page(), serviceWorker()],
});
