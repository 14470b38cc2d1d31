import { expect, test } from "vitest";
import { Unanswered } from "./unanswered";

test("a command is held back only until its own answer comes", () => {
  const sent = new Unanswered();
  sent.add({ type: "sit", name: "Bo" }, 1);
  sent.add({ type: "remove", seat_id: 3 }, 2);
  expect(sent.idOf({ type: "remove", seat_id: 4 })).toBeUndefined();
  sent.answer(2);
  expect(sent.idOf({ type: "remove", seat_id: 3 })).toBeUndefined();
  expect(sent.idOf({ type: "sit", name: "Bo" })).toBe(1);
});

test("a second tap on a block is meant", () => {
  const sent = new Unanswered();
  sent.add({ type: "tap", block: 3 }, 1);
  expect(sent.idOf({ type: "tap", block: 3 })).toBeUndefined();
});
