import { expect, test } from "vitest";

const sources = import.meta.glob<string>(["./**/*.{ts,tsx,js,css}", "!./**/*.test.ts"], {
  eager: true,
  query: "?raw",
  import: "default",
});
const paths = Object.keys(sources);

test("no folder has more than 15 source files", () => {
  const folders = paths.map((path) => path.replace(/[^/]*$/, ""));
  expect(folders).toContain("./features/play/");
  expect(folders.filter((folder) => folders.filter((each) => each === folder).length > 15)).toEqual(
    [],
  );
});

test("only the formats ask which deal or scoring a table has", () => {
  const asking = paths.filter((path) =>
    /\.(together|scoring|deal)\b(?!\()/.test(sources[path] ?? ""),
  );
  // It checks each field of the settings that come from a link.
  expect(asking.filter((path) => !path.includes("/formats/"))).toEqual([
    "./features/settings/family.ts",
  ]);
});
