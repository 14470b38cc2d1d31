import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../src/stacko/server/page",
    emptyOutDir: true,
    // The Content-Security-Policy allows nothing inline.
    assetsInlineLimit: 0,
    modulePreload: false,
    chunkSizeWarningLimit: 900,
    license: { fileName: "licences.txt" },
  },
});
