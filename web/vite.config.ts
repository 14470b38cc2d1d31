import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin, runnerImport } from "vite";

/** For `:has()` in Chrome and Firefox, and DecompressionStream and lookbehind in Safari. */
const OLDEST = { Chrome: "105", Edge: "105", Firefox: "121", Safari: "16.4" };

/** Puts src/outdated.js before the page as a classic script, with every language's message. */
function outdated(): Plugin {
  let source = "";
  let emitted = "";
  let address = () => "";
  return {
    name: "outdated",
    apply: "build",
    configResolved({ root }) {
      source = join(root, "src");
    },
    async buildStart() {
      const browsers = Object.entries(OLDEST).map((each) => each.join("\u00a0"));
      const messages: Record<string, string> = {};
      for (const language of readdirSync(join(source, "i18n/languages"))) {
        const { module } = await runnerImport(join(source, "i18n/languages", language, "index.ts"));
        const words = module.default;
        for (const tag of words.tags) messages[tag] = words.outdated(browsers.join(", "));
      }
      const script = readFileSync(join(source, "outdated.js"), "utf-8");
      emitted = this.emitFile({
        type: "asset",
        name: "outdated.js",
        source: script.replace("(MESSAGES)", `(${JSON.stringify(messages)})`),
      });
    },
    renderStart() {
      address = () => `./${this.getFileName(emitted)}`;
    },
    transformIndexHtml: () => [{ tag: "script", attrs: { src: address() }, injectTo: "body" }],
  };
}

export default defineConfig({
  // The server puts its own path in place of the dot.
  base: "./",
  plugins: [outdated()],
  build: {
    target: Object.entries(OLDEST).map((each) => each.join("").toLowerCase()),
    outDir: "../src/stacko/server/page",
    emptyOutDir: true,
    // The Content-Security-Policy allows nothing inline.
    assetsInlineLimit: 0,
    modulePreload: false,
    chunkSizeWarningLimit: 900,
    license: { fileName: "licences.txt" },
  },
});
