import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Marked } from "marked";
import type { Plugin } from "vite";
import { defineConfig } from "vitest/config";

const PACKAGE = join(import.meta.dirname, "../src/gemtable");
const SERVER = process.env.GEMTABLE_SERVER ?? "http://127.0.0.1:8437";

/** `virtual:titles`: the games' titles and taglines, so the home page needs no game's catalogue. */
function titles(): Plugin {
  const id = "virtual:titles";
  return {
    name: id,
    resolveId: (source) => (source === id ? `\0${id}` : null),
    load(source) {
      if (source !== `\0${id}`) return null;
      const found: Record<string, Record<string, string>> = {};
      for (const game of readdirSync(join(PACKAGE, "games"))) {
        for (const language of ["en", "ko", "ja"]) {
          const file = join(PACKAGE, "games", game, "messages", `${language}.json`);
          if (!existsSync(file)) continue;
          const all = JSON.parse(readFileSync(file, "utf8"));
          const wanted = [`${game}.title`, `${game}.tagline`].map((key) => [key, all[key]]);
          found[language] = { ...found[language], ...Object.fromEntries(wanted) };
        }
      }
      return `export default ${JSON.stringify(found)}`;
    },
  };
}

/** A Markdown page as HTML. Its pictures and links point into the repository, so they are left out. */
function pages(): Plugin {
  const markdown = new Marked({
    renderer: {
      image: () => "",
      html: () => "",
      link(link) {
        return this.parser.parseInline(link.tokens);
      },
    },
  });
  return {
    name: "pages",
    transform(text, id) {
      if (!id.endsWith(".md")) return null;
      const html = markdown
        .parse(text, { async: false })
        .replace(/<(table|pre)>/g, '<$1 tabindex="0">');
      return { code: `export default ${JSON.stringify(html)}`, moduleType: "js" };
    },
  };
}

export default defineConfig({
  plugins: [titles(), pages()],
  build: {
    outDir: join(PACKAGE, "server/static"),
    emptyOutDir: true,
    // The content security policy allows no data: addresses for fonts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
  server: {
    fs: { allow: [".."] },
    proxy: { "/api": { target: SERVER, ws: true } },
  },
  test: { include: ["src/**/*.test.{ts,tsx}"], maxWorkers: 1, isolate: false },
});
