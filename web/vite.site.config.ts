// The site: the same page, with the host in a worker, kept for use with no network.

import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { mergeConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { OLDEST, pageFor } from "./vite.config.ts";

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
const PYTHON = here("node_modules/.cache/python");
/** The same engine with SIMD. That package's own script holds it as base64, at 500 kB more. */
const SIMD = here("node_modules/@dimforge/rapier3d-simd-compat/dist");
const DOWNLOADS = [
  `${PYTHON}/library.zip`,
  `${PYTHON}/msgspec.zip`,
  `${SIMD}/rapier_wasm3d_bg.wasm`,
  here("node_modules/pyodide/pyodide.asm.wasm"),
];

/** Builds the worker, and tells the page its address. */
function worker(): Plugin {
  let emitted = "";
  let address = "";
  return {
    name: "worker",
    enforce: "pre",
    buildStart() {
      emitted = this.emitFile({ type: "chunk", id: here("worker/main.ts"), name: "worker" });
    },
    // Rapier would import its .wasm as a module. The engine loads it instead.
    load: (id) =>
      id.endsWith("/rapier_wasm3d.js") ? 'export * from "./rapier_wasm3d_bg.js";' : null,
    generateBundle() {
      address = `./${this.getFileName(emitted)}`;
    },
    transformIndexHtml: (html) => ({
      html: html.replace('"stacko-root" content="./"', '"stacko-root" content="#/"'),
      tags: [
        { tag: "meta", attrs: { name: "stacko-worker", content: address }, injectTo: "head" },
        { tag: "link", attrs: { rel: "apple-touch-icon", href: "icon-192.png" }, injectTo: "head" },
      ],
    }),
  };
}

const installable = VitePWA({
  injectRegister: false,
  includeManifestIcons: false,
  manifest: {
    name: "Stacko",
    short_name: "Stacko",
    description: "Match it. Pull it. Stack it. Don’t let it fall.",
    theme_color: "#231639",
    background_color: "#231639",
    icons: ["any", "maskable"].flatMap((purpose) =>
      [192, 512].map((size) => ({ src: `icon-${size}.png`, sizes: `${size}x${size}`, purpose })),
    ),
  },
  workbox: {
    globPatterns: ["index.html", "*.png", "assets/*"],
    maximumFileSizeToCacheInBytes: 20_000_000,
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    inlineWorkboxRuntime: true,
    clientsClaim: true,
  },
});

/** Pyodide needs more of Chromium than the page does. */
const page = pageFor({ ...OLDEST, Chrome: "112", Edge: "112" });

export default mergeConfig(page, {
  mode: "site",
  publicDir: "icons",
  plugins: [worker(), installable],
  resolve: { alias: { "@python": PYTHON, "@simd": SIMD } },
  define: { DOWNLOAD_BYTES: DOWNLOADS.reduce((sum, file) => sum + statSync(file).size, 0) },
  build: { outDir: "../dist/site", chunkSizeWarningLimit: 1_600 },
});
