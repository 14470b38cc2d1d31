// Imports point down this list. The folders of one layer do not import each other.
const LAYERS = [
  ["main"],
  ["features"],
  ["ui", "input"],
  ["state", "view", "i18n"],
  ["net", "platform"],
  ["protocol"],
];

const inside = (folders) => `^src/(${folders.join("|")})[/.]`;
const rule = (name, from, to) => ({ name, severity: "error", from, to });
const PAGE = "^src/ui/page";
const THREE = "node_modules/(@types/)?three/";

export default {
  forbidden: [
    ...LAYERS.flatMap((layer, at) =>
      layer.map((folder) =>
        rule(
          `${folder}-imports-only-lower-layers`,
          { path: inside([folder]), pathNot: PAGE },
          { path: "^src/", pathNot: inside([folder, ...LAYERS.slice(at + 1).flat()]) },
        ),
      ),
    ),
    // It names the type of each part that main.tsx makes.
    rule(
      "the-page-is-types-alone",
      { path: PAGE },
      { path: "^src/", dependencyTypesNot: ["type-only"] },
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
      { pathNot: inside(["main", "features", "ui"]) },
      { path: "node_modules/(preact|@preact/signals)/" },
    ),
    {
      ...rule("no-circles-of-features", { path: "^src/features/" }, { circular: true }),
      scope: "folder",
    },
    rule(
      "features-use-the-ui-by-its-index",
      { path: inside(["features"]) },
      { path: "^src/ui/(?!index)" },
    ),
    // These only give colours, sizes and places. What is shown is the Stage's business.
    rule(
      "no-screen-drives-the-view",
      { path: inside(["features", "ui"]), pathNot: "^src/ui/stage/" },
      { path: "^src/view/(?!blockArt|labelPlaces|random|objects/furniture)" },
    ),
    rule(
      "only-main-chooses-the-host",
      { pathNot: inside(["main"]) },
      { path: "^src/net/httpHost" },
    ),
    rule("every-import-is-found", {}, { couldNotResolve: true }),
    // Also fails if the parser stops finding imports.
    rule(
      "every-module-is-used",
      { path: "^src/main" },
      { path: "^src/", pathNot: "^src/(main|outdated)", reachable: false },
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
