import { signal } from "@preact/signals-core";
import { expect, test } from "vitest";
import { FakeTable, moved, roomOf } from "../../../testkit/table";
import { followLesson, type LessonStep, lessonLine } from "./lesson";

test("the lesson follows the player's own first turn, and is then over", () => {
  const [table, lesson] = [new FakeTable(), signal<LessonStep>("test")];
  followLesson(table.session, lesson);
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

test.each([
  ["after a reload it goes on from the tests made", null, "pull"],
  ["a block not yet tested is to be tested", 3, "test"],
  ["a loose block that cannot be spared is not to be pulled", 0, "fatal"],
])("the lesson: %s", (_, block, line) => {
  const { game } = roomOf({ fatal: [0], feels: { 0: "loose", 2: "snug" } });
  expect(game && lessonLine(true, game, block)[0]).toBe(line);
});
