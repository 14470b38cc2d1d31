import { expect, test, vi } from "vitest";
import { FakeTable, roomOf } from "../../../testkit/table";
import { followDrama } from "../players/drama";
import { presentSound } from "./sounds";

test.each([0, 1])("with %d big screens, a phone sounds only if there is none", (screens) => {
  vi.useFakeTimers();
  const [table, heard] = [new FakeTable(), vi.fn()];
  vi.stubGlobal("navigator", {});
  followDrama(table.session);
  presentSound(table.session, { cue() {}, contacts() {}, strain: heard, breath: heard });
  table.update(roomOf({}, { screens }));
  table.frame({ phase: "pull", sway: 0.4 });
  table.frame({ phase: "carry" });
  expect(heard.mock.calls.flat()).toEqual(screens ? [] : [0.4, "in", "out"]);
});

test("a pull vibrates and warns once, on the screen that pulls", () => {
  vi.useFakeTimers();
  const [table, cue, vibrate] = [new FakeTable(), vi.fn(), vi.fn()];
  vi.stubGlobal("navigator", { vibrate });
  presentSound(table.session, { cue, contacts() {}, strain() {}, breath() {} });
  for (const to_move of [1, 0]) {
    table.update(roomOf({ to_move }));
    for (const warning of [false, true, true]) {
      vi.advanceTimersByTime(200);
      table.frame({ phase: "pull", scrape: 1, resistance: 0.8, warning });
    }
  }
  expect(vibrate.mock.calls.flat(2)).toEqual([90, 60, 90, 28, 110, 110]);
  expect(cue.mock.calls.flat()).toEqual(["turn", "warning"]);
});
