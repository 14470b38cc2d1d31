import { expect, test } from "vitest";
import { FakeTable, roomOf } from "../../testkit/table";
import { slopeAt } from "./tilt";

const layout = [0, 1, 2, 3, 4].map((level) => [3 * level, 3 * level + 1, 3 * level + 2]);
const dark = (game = {}) => roomOf({ layout, matches: [0, 7, 9], ...game }, { torch: true });

test("in the dark only the matches round the torch show, and the others are told where it is", () => {
  const table = new FakeTable();
  table.update(dark());
  expect(table.session.game.value?.matches).toEqual([9]);
  table.session.shine(4);
  table.session.shine(5);
  expect(table.session.game.value?.matches).toEqual([0, 7]);
  expect(table.sent).toEqual([{ type: "shine", block: 4 }]);
});

test("a watcher's torch follows the mover's, and a hint turns it to its block", () => {
  const table = new FakeTable();
  table.update(dark({ to_move: 1 }));
  table.receiver.message({ type: "torch", block: 1 });
  expect([table.session.torch.lit.value, table.sent]).toEqual([[0, 1, 2, 3, 4, 5], []]);
  table.update(dark());
  table.hint(0);
  expect([table.session.game.value?.matches, table.session.selected.value]).toEqual([[0], 0]);
});

test("the lights come on at the fall", () => {
  const table = new FakeTable();
  table.update(dark());
  table.update(dark({ loser: 0 }));
  expect(table.session.torch.lit.value).toBeNull();
});

test("the table's slope goes smoothly between the host's, and round again", () => {
  const { session } = new FakeTable();
  session.room.value = roomOf({}, { tilt: { slopes: [0, 4, -4], seconds_apart: 2 } });
  expect([1_000, 5_000, 8_000].map((now) => slopeAt(session, now))).toEqual([2, -2, 4]);
});
