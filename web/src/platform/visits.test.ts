import { expect, test } from "vitest";
import { BrowserStorage } from "./storage";
import { Visits } from "./visits";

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
