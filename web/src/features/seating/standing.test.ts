import { expect, test } from "vitest";
import type { RoomView } from "../../protocol/types";
import { newsOf, standingOf } from "./standing";

const seats = (count: number) => Array.from({ length: count }, () => ({ guest: "other" }));

test.each([
  ["free", { seats: seats(9) }],
  ["full", { seats: seats(9), waiting: seats(1) }],
  ["free", { seats: [...seats(9), { vacated: true }] }],
  ["waiting", { seats: seats(9), waiting: [{ guest: "me" }] }],
  ["removed", { seats: seats(10), guests: [{ guest: "me", removed: true }] }],
  ["seated", { seats: [...seats(9), { guest: "me" }] }],
])("a guest is %s", (standing, room) => {
  expect(standingOf({ waiting: [], guests: [], ...room } as unknown as RoomView, "me")).toBe(
    standing,
  );
});

test.each([
  ["seated", "removed", "removed"],
  ["removed", "free", "allowed"],
  ["free", "full", "full"],
  ["seated", "free", null],
  ["removed", "removed", null],
] as const)("from %s to %s the news is %s", (before, now, news) => {
  expect(newsOf(before, now)).toBe(news);
});
