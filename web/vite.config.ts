import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Plugin, runnerImport, type UserConfig } from "vite";
import { olderChromium } from "./scripts/olderChromium.mjs";

/** Chromium 76 is in TVs from 2021. `npm run floor` checks the built page against it. */
export const OLDEST = { Chrome: "76", Edge: "79", Firefox: "121", Safari: "16.4" };

/** Puts src/outdated.js before the page as a classic script, with every language's message. */
function outdated(oldest: typeof OLDEST): Plugin {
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
      const browsers = Object.entries(oldest).map((each) => each.join("\u00a0"));
      const messages: Record<string, string> = {};
      const { module } = await runnerImport(join(source, "i18n/words.ts"));
      for (const words of Object.values(module.LANGUAGES)) {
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

export function pageFor(oldest: typeof OLDEST): UserConfig {
  const targets = Object.entries(oldest).map((each) => each.join("").toLowerCase());
  return {
    // The server puts its own path in place of the dot.
    base: "./",
    plugins: [outdated(oldest)],
    css: { postcss: { plugins: [olderChromium] } },
    build: {
      target: ["es2019", ...targets],
      cssTarget: targets,
      outDir: "../src/stacko/server/page",
      emptyOutDir: true,
      // The Content-Security-Policy allows nothing inline.
      assetsInlineLimit: 0,
      modulePreload: false,
      chunkSizeWarningLimit: 1_000,
      license: { fileName: "licences.txt" },
    },
  };
}

export default pageFor(OLDEST);
