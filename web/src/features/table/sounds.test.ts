import { expect, test, vi } from "vitest";
import { FakeTable, roomOf } from "../../../testkit/table";
import { followDrama } from "../players/drama";
import { presentSound } from "./sounds";

const SILENT = { cue() {}, tap() {}, contacts() {}, strain() {}, breath() {}, music() {} };

test("the music tightens with the tower, and stops at a fall or for a big screen", () => {
  vi.useFakeTimers();
  const [table, music] = [new FakeTable(), vi.fn()];
  vi.stubGlobal("navigator", {});
  presentSound(table.session, { ...SILENT, music });
  const layout = [
    [null, 1, null],
    [3, 4, 5],
    [6, 7, 8],
    [0, 2, null],
  ];
  for (const game of [{}, { layout }, { trapped: true }, { loser: 0 }]) table.update(roomOf(game));
  table.update(roomOf({}, { screens: 1 }));
  expect(music.mock.calls.flat()).toEqual([0, expect.closeTo(0.4), 1, null, null]);
});

test("a tap sounds as the block felt", () => {
  vi.useFakeTimers();
  const [table, tap] = [new FakeTable(), vi.fn()];
  vi.stubGlobal("navigator", {});
  presentSound(table.session, { ...SILENT, tap });
  table.update(roomOf(), { type: "felt", seat: 0, block: 0, feel: "tight" });
  expect(tap.mock.calls).toEqual([["tight"]]);
});

test.each([0, 1])("with %d big screens, a phone sounds only if there is none", (screens) => {
  vi.useFakeTimers();
  const [table, heard] = [new FakeTable(), vi.fn()];
  vi.stubGlobal("navigator", {});
  followDrama(table.session);
  presentSound(table.session, { ...SILENT, strain: heard, breath: heard });
  table.update(roomOf({}, { screens }));
  table.frame({ phase: "pull", sway: 0.4 });
  table.frame({ phase: "carry" });
  expect(heard.mock.calls.flat()).toEqual(screens ? [] : [0.4, "in", "out"]);
});

test("a pull vibrates and warns once, on the screen that pulls", () => {
  vi.useFakeTimers();
  const [table, cue, vibrate] = [new FakeTable(), vi.fn(), vi.fn()];
  vi.stubGlobal("navigator", { vibrate });
  presentSound(table.session, { ...SILENT, cue });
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
