// Imports point down this list. The folders of one layer do not import each other.
const LAYERS = [
  ["main"],
  ["ui"],
  ["presenters", "input", "replay"],
  ["state", "view", "i18n"],
  ["net", "platform"],
  ["protocol"],
];

const inside = (folders) => `^src/(${folders.join("|")})[/.]`;
const rule = (name, from, to) => ({ name, severity: "error", from, to });
const THREE = "node_modules/(@types/)?three/";

export default {
  forbidden: [
    ...LAYERS.flatMap((layer, at) =>
      layer.map((folder) =>
        rule(
          `${folder}-imports-only-lower-layers`,
          { path: inside([folder]) },
          { path: "^src/", pathNot: inside([folder, ...LAYERS.slice(at + 1).flat()]) },
        ),
      ),
    ),
    rule("every-folder-has-a-layer", { path: "^src/.+/", pathNot: inside(LAYERS.flat()) }, {}),
    rule("no-circles", {}, { circular: true }),
    // Input uses its vectors, to turn a pointer's travel into a block's.
    rule("three-stays-in-the-view", { pathNot: inside(["view", "input"]) }, { path: THREE }),
    rule(
      "the-view-is-three-alone",
      { path: inside(["view"]) },
      { path: "node_modules", pathNot: THREE },
    ),
    rule(
      "preact-stays-in-the-ui",
      { pathNot: inside(["main", "ui"]) },
      { path: "node_modules/(preact|@preact/signals)/" },
    ),
    rule(
      "a-screen-stands-alone",
      { path: "^src/ui/(components|hooks|screens/[^/]+)/" },
      { path: "^src/ui/screens/", pathNot: "^src/ui/$1/" },
    ),
    rule("every-import-is-found", {}, { couldNotResolve: true }),
    // Also fails if the parser stops finding imports.
    rule(
      "every-module-is-used",
      { path: "^src/main" },
      { path: "^src/", pathNot: "^src/(main|outdated)|/languages/", reachable: false },
    ),
  ],
  options: {
    // TypeScript 7, which is `tsc`, has no JavaScript API. Version 6 is installed for this alone.
    parser: "tsc",
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules" },
    exclude: { path: "\\.test\\.ts$" },
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "default"],
      extensions: [".ts", ".tsx", ".js"],
    },
  },
};
