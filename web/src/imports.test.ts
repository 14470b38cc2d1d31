import { expect, test, vi } from "vitest";

const BROWSER = [
  "window",
  "document",
  "navigator",
  "location",
  "history",
  "localStorage",
  "sessionStorage",
  "matchMedia",
  "addEventListener",
  "requestAnimationFrame",
];
const modules = import.meta.glob(["./**/*.{ts,tsx}", "!./main.tsx", "!./**/*.test.ts"]);

test("no module touches the browser or starts an effect when it is imported", async () => {
  // Libraries look round when they load.
  await Promise.all([import("three"), import("preact"), import("@preact/signals")]);
  const touched: string[] = [];
  for (const name of BROWSER) {
    Object.defineProperty(globalThis, name, { get: () => void touched.push(name) });
  }
  for (const library of ["@preact/signals-core", "@preact/signals"]) {
    vi.doMock(library, async (original) => ({
      ...(await original<object>()),
      effect: () => touched.push("effect"),
    }));
  }
  expect(Object.keys(modules).length).toBeGreaterThan(80);
  for (const load of Object.values(modules)) await load();
  expect(touched).toEqual([]);
}, 60_000);
