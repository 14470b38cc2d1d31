import { expect, test } from "vitest";
import { FakeTable, memoryStorage, moved, roomOf, seatOf } from "../../../testkit/table";
import { loadPreferences } from "../preferences";
import { Bests } from "./bests";
import { lessonLine } from "./lesson";
import { Progress } from "./progress";
import { recordProgress } from "./recordProgress";

function alone(items: Record<string, string> = {}) {
  const [table, storage] = [new FakeTable(), memoryStorage(items)];
  const [bests, preferences] = [new Bests(storage), loadPreferences(storage)];
  recordProgress(table.session, bests, preferences, new Progress(memoryStorage()));
  return { table, bests, lesson: preferences.lesson };
}

test.each([
  ["a higher tower is a new best", { stacked: 3 }, 3, true],
  ["an equal one is not", { stacked: 2 }, 2, false],
  ["a block that a stand-in moved is not counted", { stacked: 3, stood_in: 1 }, 2, false],
  ["nor is a game with others", { stacked: 9, players: 2 }, 2, false],
])("%s", (_, game, best, isNew) => {
  const { table, bests } = alone({ "stacko.best.physics.any": "2" });
  const room = roomOf(game, { seats: [seatOf("Ann", "me")] });
  table.update(room, moved("stack", 0));
  expect([bests.at(room), bests.isNew(room)]).toEqual([best, isNew]);
});

test("the lesson follows the player's own first turn, and is then over", () => {
  const { table, lesson } = alone();
  const moves = [
    moved("take", 0, { seat: 1 }),
    moved("take", 6),
    moved("stack", 6),
    moved("name", 6),
    moved("take", 1),
    moved("stack", 1),
  ];
  const steps = moves.map((move) => {
    table.update(roomOf(), move);
    return lesson.value;
  });
  expect(steps).toEqual(["test", "stack", "done", "done", "over", "over"]);
});

test("a gentle game has a best of its own", () => {
  const { table, bests } = alone({ "stacko.best.physics.any": "2" });
  const room = roomOf({ stacked: 9 }, { seats: [{ ...seatOf("Ann", "me"), gentle: true }] });
  table.update(room, moved("stack", 0));
  expect([bests.at(room), bests.under(room.settings, null)]).toEqual([9, 2]);
});

test.each([
  ["after a reload it goes on from the tests made", null, "pull"],
  ["a block not yet tested is to be tested", 3, "test"],
  ["a loose block that cannot be spared is not to be pulled", 0, "fatal"],
])("the lesson: %s", (_, block, line) => {
  const { game } = roomOf({ fatal: [0], feels: { 0: "loose", 2: "snug" } });
  expect(game && lessonLine(true, game, block)[0]).toBe(line);
});
