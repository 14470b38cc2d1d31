import { expect, test } from "vitest";
import { roomOf, seatOf } from "../../../testkit/table";
import { gentleAfter, settingNotes, whoStarts } from "./lobbyText";

const ann = { guest: "ann", name: "Ann", number: 1, present: true, removed: false };

test.each([
  [{ host: "bo" }, "Bo starts"],
  [{ host: "ann", guests: [ann] }, "Ann starts"],
  [{ host: "ann" }, "The host starts"],
  [{ host: "ann", seats: [] }, "The first to join"],
  [{ host: null }, "The first to join"],
])("the screen says who can start: %j", (room, said) =>
  expect(whoStarts(roomOf({}, room))).toContain(said),
);

test("a remembered timer and steady hands are shown", () => {
  const settings = { ...roomOf().settings, physics: false, timer: 30 };
  expect(settingNotes(roomOf({}, { settings }))).toBe("Steady hands · 30 seconds for each block");
});

test("a gentle seat is remembered through a night away, and until it is turned off", () => {
  const seats = [{ ...seatOf("Kid", "a"), gentle: true }, seatOf("Bo", "b")];
  expect(gentleAfter("bo\nTiny", seats)).toBe("Kid\nTiny");
});
