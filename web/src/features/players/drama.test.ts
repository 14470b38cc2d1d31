import { expect, test, vi } from "vitest";
import { FakeTable, moved, roomOf } from "../../../testkit/table";
import { followDrama, moodOf } from "./drama";

function watched() {
  vi.useFakeTimers();
  const table = new FakeTable();
  followDrama(table.session);
  table.update(roomOf());
  return table;
}

test.each([
  [0.3, ["hush", "alarm", "relief", "calm"]],
  [0.1, ["hush", "alarm", "calm", "calm"]],
])("a pull that sways the tower by %d", (sway, moods) => {
  const [table, seen] = [watched(), [] as string[]];
  for (const frame of [
    { phase: "pull" },
    { phase: "pull", sway, warning: true },
    { phase: "carry" },
  ] as const) {
    table.frame(frame);
    seen.push(table.session.tension.value);
  }
  vi.advanceTimersByTime(2_000);
  expect([...seen, table.session.tension.value]).toEqual(moods);
});

test.each([
  ["a Skip", moved("stack", 3, { skipped: 1 }), { to_move: 2 }, 1, "RS"],
  ["a Reverse", moved("stack", 4), { to_move: 2, clockwise: false }, 1, "RR"],
  ["a Draw Two", moved("stack", 5), { to_move: 1 }, 1, "RD"],
  ["a Wild", moved("stack", 6), {}, 0, "W"],
  ["a Wild's colour", moved("name", 6), { to_move: 1 }, 1, "G"],
])("%s lands at one place, and goes", (_, event, game, seat, block) => {
  const table = watched();
  table.update(roomOf(game), event);
  expect(table.session.strike.value).toEqual({ seat, block });
  vi.advanceTimersByTime(3_000);
  expect(table.session.strike.value).toBeNull();
});

test("the trapper is pleased, and after the fall the winner cheers", () => {
  const moods = (game: object) => [0, 1, 2].map((seat) => moodOf(roomOf(game), seat, "calm", null));
  expect(moods({ trapped: true, previous: 2 })).toEqual(["worried", "worried", "smug"]);
  expect(moods({ loser: 0, winner: 2 })).toEqual(["sad", "glad", "cheer"]);
});
