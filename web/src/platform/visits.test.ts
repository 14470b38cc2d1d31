import { afterEach, expect, test, vi } from "vitest";
import { memoryStorage } from "../../testkit/table";
import { BrowserStorage } from "./storage";
import { Visits } from "./visits";

afterEach(() => vi.useRealTimers());

test("a table that one store lacks keeps its token, and is still looked for in another", () => {
  const visits = new Visits(memoryStorage());
  visits.note("ENXEMK", "abc");
  visits.noteMissing("ENXEMK", "other");
  expect([visits.codesIn("other"), visits.codesIn("usual")]).toEqual([[], ["ENXEMK"]]);
  expect(visits.tokenFor("ENXEMK")).toBe("abc");
  visits.note("ENXEMK", "abc");
  expect(visits.codesIn("other")).toEqual(["ENXEMK"]);
});

test("a hundred missing tables leave most of the server's 20 wrong codes, reloads or not", () => {
  vi.useFakeTimers();
  const storage = memoryStorage();
  for (let table = 0; table < 100; table++) new Visits(storage).note(`T${table}`, "abc");
  let left = 20;
  for (const code of new Visits(storage).codesIn("other")) {
    const pause = new Visits(storage).pause();
    vi.advanceTimersByTime(pause);
    // The server gives back ten a minute.
    left = Math.min(20, left + pause / 6_000) - 1;
    expect(left).toBeGreaterThan(10);
    new Visits(storage).noteMissing(code, "other");
  }
  expect(new Visits(storage).codesIn("other")).toEqual([]);
});

test("a token that could not be stored is known of, until there is room", () => {
  let full = true;
  const storage = new BrowserStorage(() => ({
    getItem: () => null,
    setItem() {
      if (full) throw new DOMException("full", "QuotaExceededError");
    },
  }));
  new Visits(storage).note("ENXEMK", "abc");
  expect(storage.failing.value).toBe(true);
  full = false;
  new Visits(storage).note("ENXEMK", "abc");
  expect(storage.failing.value).toBe(false);
});
