import { afterEach, expect, test, vi } from "vitest";
import { memoryStorage, roomOf, seatOf } from "../../../testkit/table";
import type { GameView, RoomView } from "../../protocol/types";
import { addDays, dayNumber, daysOfMonth, today, weekday } from "./days";
import { counts, medalOf, Progress } from "./progress";

afterEach(() => vi.useRealTimers());

const setDay = (day: string) => vi.setSystemTime(new Date(`${day}T12:00`));
const daily = (day: string, game: Partial<GameView>, room: Partial<RoomView> = {}) =>
  roomOf(game, { seats: [seatOf("Ann", "me")], daily: day, ...room });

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

test.each([
  [40, "gold"],
  [39, "silver"],
  [30, "silver"],
  [29, "bronze"],
  [20, "bronze"],
  [19, null],
])("%i blocks at a par of 40 is %s", (blocks, medal) => expect(medalOf(blocks, 40)).toBe(medal));

test("only the first game counts, even if it is left unfinished, and not after a hint", () => {
  const [progress, day] = [new Progress(memoryStorage()), "2026-05-01"];
  progress.noteTable(daily(day, { stacked: 9, loser: 0 }), []);
  progress.noteTable(daily(day, { stacked: 2 }), [0]);
  progress.noteTable(daily(day, { stacked: 30, loser: 0 }, { code: "AAAAAA" }), [0]);
  expect(counts(progress.firstTry(day))).toBe(false);
  progress.noteTable(daily(day, { stacked: 5, stood_in: 1, loser: 0 }), [0]);
  progress.noteTable(daily(day, { stacked: 30, loser: 0 }, { round: 2 }), [0]);
  expect([counts(progress.firstTry(day)), progress.firstTry(day)?.blocks]).toEqual([true, 4]);
  progress.noteTable(daily("2026-05-02", {}), [0], true);
  progress.noteTable(daily("2026-05-02", { loser: 0 }), [0]);
  expect(counts(progress.firstTry("2026-05-02"))).toBe(false);
});

test("a streak lasts through the next day, and a past day played late does not mend it", () => {
  const progress = new Progress(memoryStorage());
  for (const day of ["2026-05-01", "2026-05-03", "2026-05-04"]) {
    setDay(day);
    progress.noteTable(daily(day, { loser: 0 }), [0]);
  }
  progress.noteTable(daily("2026-05-02", { loser: 0 }), [0]);
  const streaks = ["2026-05-04", "2026-05-05", "2026-05-06"].map((day) => {
    setDay(day);
    return progress.streak();
  });
  expect(streaks).toEqual([2, 2, 0]);
});

test.each([
  [{ loser: 1, winner: 0 }, 1],
  [{ loser: 0, winner: 1 }, 0],
  [{ loser: 1, winner: 0, stood_in: 1 }, 0],
])("against a ladder bot, %j is remembered as %i", (game, wins) => {
  const progress = new Progress(memoryStorage());
  const seats = [seatOf("Ann", "me"), { ...seatOf("Vix", null), bot: "vix" as const }];
  progress.noteTable(roomOf(game, { seats }), [0]);
  expect(progress.wins("vix")).toBe(wins);
});

test("a file carries the first release's bests and no token, and adds to what is there", () => {
  const old = {
    "stacko.best.physics.2026-01-02": "19",
    "stacko.best.steady.any": "7",
    "stacko.tables": '{"A":{"token":"secret"}}',
  };
  const there: Record<string, string> = { "stacko.best.steady.any": "9" };
  const [from, to] = [new Progress(memoryStorage(old)), new Progress(memoryStorage(there))];
  setDay("2026-05-01");
  from.noteTable(daily("2026-05-01", { stacked: 3, loser: 0 }), [0]);
  from.notePuzzle("4", 2);
  setDay("2026-05-02");
  to.noteTable(daily("2026-05-01", { stacked: 30, loser: 0 }), [0]);
  expect(from.save()).not.toContain("secret");
  expect(to.load(from.save())).toBeNull();
  expect([to.best("2026-01-02"), to.solved("4"), to.firstTry("2026-05-01")?.blocks]).toEqual([
    19, 2, 3,
  ]);
  expect(there["stacko.best.steady.any"]).toBe("9");
});

test("a file that holds a table's code loads, and is saved without it", () => {
  const first = { round: 1, began: 5, blocks: 3, over: true, onTheDay: true, hinted: false };
  const days = { "day.2026-05-01": { ...first, code: "ENXEMK" } };
  const file = JSON.stringify({ format: "stacko-progress", version: 1, progress: days });
  const progress = new Progress(memoryStorage());
  expect(progress.load(file)).toBeNull();
  expect(progress.save()).not.toContain("ENXEMK");
  expect(progress.load(progress.save())).toBeNull();
  expect(progress.firstTry("2026-05-01")).toEqual(days["day.2026-05-01"]);
});

test.each([
  ["", "not_progress"],
  ["null", "not_progress"],
  ['{"format":"stacko-record"}', "not_progress"],
  ['{"format":"stacko-progress","version":2}', "newer_progress"],
  [
    '{"format":"stacko-progress","version":1,"progress":{"puzzle.1":2,"tables":{}}}',
    "not_progress",
  ],
  [
    '{"format":"stacko-progress","version":1,"progress":{"day.2026-05-01":{"blocks":"x"}}}',
    "not_progress",
  ],
])("%s is refused whole", (text, reason) => {
  const items = {};
  expect([new Progress(memoryStorage(items)).load(text), items]).toEqual([reason, {}]);
});

test("a file never costs a finished day, or changes the par that its medal rests on", () => {
  const [phone, laptop] = [new Progress(memoryStorage()), new Progress(memoryStorage())];
  setDay("2026-05-01");
  phone.noteTable(daily("2026-05-01", { stacked: 1 }), [0]);
  setDay("2026-05-02");
  laptop.noteTable(daily("2026-05-01", { stacked: 40, loser: 0 }), [0]);
  laptop.notePar("2026-05-01", 40);
  phone.notePar("2026-05-01", 50);
  laptop.load(phone.save());
  expect([laptop.firstTry("2026-05-01")?.blocks, laptop.par("2026-05-01")]).toEqual([40, 40]);
});
