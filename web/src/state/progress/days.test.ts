import { afterEach, expect, test, vi } from "vitest";
import { addDays, dayNumber, daysOfMonth, linkedDay, today, weekday } from "./days";

afterEach(() => vi.useRealTimers());

test("the day is the player's own, to the minute", () => {
  const days = ["2026-12-24T23:59", "2026-12-25T00:01"].map((local) => {
    vi.setSystemTime(new Date(local));
    return today();
  });
  expect(days).toEqual(["2026-12-24", "2026-12-25"]);
  expect([dayNumber("2026-12-25"), weekday("2026-12-25"), addDays("2026-03-29", 1)]).toEqual([
    359,
    4,
    "2026-03-30",
  ]);
  expect(daysOfMonth("2028-02-10")).toHaveLength(29);
});

test("a link names a real day that has begun somewhere, or else today", () => {
  const named = ["2026-03-01", "2026-12-25", "2026-12-26", "2026-02-30", "2025-12-31", "9-", ""];
  expect(named.map((day) => linkedDay(day, "2026-12-24"))).toEqual([
    ...named.slice(0, 2),
    ...Array(5).fill("2026-12-24"),
  ]);
});
