import { expect, test, vi } from "vitest";
import { FakeTable, roomOf } from "../../testkit/table";
import { presentSound } from "./soundPresenter";

test("a pull vibrates and warns once, on the screen that pulls", () => {
  vi.useFakeTimers();
  const [table, cue, vibrate] = [new FakeTable(), vi.fn(), vi.fn()];
  vi.stubGlobal("navigator", { vibrate });
  presentSound(table.session, { cue, contacts() {} });
  for (const to_move of [1, 0]) {
    table.update(roomOf({ to_move }));
    for (const warning of [false, true, true]) {
      vi.advanceTimersByTime(200);
      table.frame({ phase: "pull", scrape: 1, resistance: 0.8, warning });
    }
  }
  expect(vibrate.mock.calls.flat()).toEqual([28, 110, 110]);
  expect(cue.mock.calls.flat()).toEqual(["turn", "warning"]);
});
