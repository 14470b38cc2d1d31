import { afterEach, expect, test, vi } from "vitest";
import { shareText } from "./DailyScore";

afterEach(() => vi.useRealTimers());

test.each([
  ["2026-05-12", "Stacko No. 132 🥉\n21 blocks · goal 30 · 12 days in a row\n🟩🟩🟩🟩🟩🟩🟩⬜⬜⬜"],
  ["2026-05-01", "Stacko No. 121 🥉\n21 blocks · goal 30\n🟩🟩🟩🟩🟩🟩🟩⬜⬜⬜"],
])("only today's share tells of the streak: %s", (day, text) => {
  vi.setSystemTime(new Date("2026-05-12T12:00"));
  const first = { hinted: false, tried: true, table: null, round: null, best: 21 };
  const days = { [day]: { ...first, blocks: 21, medal: "bronze" as const } };
  expect(shareText({ days, streak: 12 }, day)).toBe(text);
});
