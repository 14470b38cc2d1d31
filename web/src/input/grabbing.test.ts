import { Vector2, Vector3 } from "three";
import { expect, test, vi } from "vitest";
import { inputAt, SPOTS } from "../../testkit/input";
import { roomOf } from "../../testkit/table";
import { towerFraming } from "../view/orbit";
import { centreOf } from "../view/poses";
import type { InputContext } from "./context";
import { grabAt } from "./grabbing";

/** Presses a block's near end, and drags it this many pixels along its line. */
function pull(input: InputContext, block: number, pixels: number) {
  const { picker, poses } = input.view;
  const point = picker.nearEnd(poses, block);
  const out = picker.onScreen(centreOf(poses, block), picker.outward(poses, block));
  const grab = grabAt(input, { point, finger: false, second: false });
  for (const far of [7, 7 + pixels]) grab?.move(point.clone().addScaledVector(out, far));
  vi.advanceTimersByTime(40);
  return grab;
}

// At the first angle the block points straight at the camera.
test.each([Math.PI / 4 / 0.008, 0, 160, 420])(
  "a drag moves a block as far from angle %#",
  (turn) => {
    const { table, input } = inputAt({}, { turn });
    pull(input, 0, 50)?.end();
    const [grip, drag, release] = table.sent;
    expect([grip, release]).toEqual([{ type: "grip", block: 0 }, { type: "release" }]);
    expect(drag?.type === "drag" && [drag.x, Math.abs(drag.z)]).toEqual([-2.53, 2]);
  },
);

test.each([
  [true, 0],
  [false, 5],
])("just above a match, a press with finger = %s taps block %i", (finger, block) => {
  const { table, input } = inputAt({ matches: [0] });
  const point = input.view.picker.project(new Vector3(-2.53, 1.5, 3.75)).add({ x: 0, y: -4 });
  grabAt(input, { point, finger, second: false })?.end();
  expect(table.sent).toMatchObject([{ type: "tap", block }]);
});

test.each([
  [21, 0],
  [-21, 0],
  [0, 21],
  [0, -21],
])("on a small tower, a finger %i, %i from a match's middle still has it", (x, y) => {
  const { table, input } = inputAt({ matches: [0] });
  input.view.orbit.frame(towerFraming(60), true);
  input.view.orbit.update(1);
  const point = input.view.picker.nearEnd(input.view.poses, 0).add({ x, y });
  grabAt(input, { point, finger: true, second: false })?.end();
  expect(table.sent).toMatchObject([{ type: "tap", block: 0 }]);
});

test.each([
  [10, 0],
  [0, -10],
  [-200, 40],
  [200, 0],
])("with steady hands a stray drag by %i, %i takes nothing", (x, y) => {
  const { table, input } = inputAt({}, { physics: false });
  const slide = vi.spyOn(input.view, "slide");
  const point = input.view.picker.nearEnd(input.view.poses, 0);
  const grab = grabAt(input, { point, finger: false, second: false });
  for (const part of [0.7, 0.8, 1]) grab?.move(point.clone().add({ x: x * part, y: y * part }));
  grab?.end();
  expect(table.sent).toEqual([]);
  expect(slide).toHaveBeenLastCalledWith(null);
  expect(input.notices.shown.value?.text).toContain("Not taken");
});

test("a drag ends when the turn passes", () => {
  const { table, input } = inputAt();
  const grab = pull(input, 0, 20);
  const sent = table.sent.length;
  table.update(roomOf({ to_move: 1 }));
  grab?.end();
  expect([table.sent.length, input.dragPoint.value, input.view.orbit.steady]).toEqual([
    sent,
    null,
    false,
  ]);
});

test.each([
  ["engine_fault", false],
  ["server_busy", true],
])("after %s a drag goes on: %s", (code, goesOn) => {
  const { table, input } = inputAt();
  const grab = pull(input, 0, 20);
  const sent = table.sent.length;
  table.refuse(null, code);
  expect([input.dragPoint.value !== null, input.view.orbit.steady]).toEqual([goesOn, goesOn]);
  grab?.move(new Vector2(100, 500));
  vi.advanceTimersByTime(100);
  grab?.end();
  expect(table.sent.length > sent).toBe(goesOn);
});

test("a drag ends when the hand stops it, and an old stop does not end the next", () => {
  const { table, input } = inputAt({ position: "same" });
  const stopped = roomOf({ position: "same", stopped: "tower_follows" });
  for (const goesOn of [false, true]) {
    pull(input, 0, 20);
    table.update(stopped);
    expect([input.sender.active, input.dragPoint.value !== null]).toEqual([goesOn, goesOn]);
  }
});

test("a drag is drawn before anything has been heard from the server", () => {
  const { input } = inputAt();
  const predict = vi.spyOn(input.view, "predict");
  const grab = pull(input, 0, 50);
  const drawn = () => {
    const poses = input.view.poses.slice();
    predict.mock.lastCall?.[0].sample(performance.now(), poses);
    return Math.abs(centreOf(poses, 0).z);
  };
  expect(drawn()).toBeCloseTo(2);
  grab?.end();
  vi.advanceTimersByTime(250);
  expect(drawn()).toBe(0);
});

test("a press on a block takes over the choice that the keys made", () => {
  const { table, input } = inputAt();
  table.session.selected.value = 0;
  const point = input.view.picker.nearEnd(input.view.poses, 3);
  grabAt(input, { point, finger: false, second: false })?.end();
  expect(table.session.selected.value).toBe(3);
});

test.each([
  [0, -5],
  [0, -11],
  [-8, 0],
  [8, 0],
  [0, 11],
])("on a small tower, a tap %i, %i from a letter's middle is that slot", (x, y) => {
  const { table, input } = inputAt({ held: 0, spots: SPOTS });
  input.view.orbit.frame(towerFraming(32), true);
  input.view.orbit.update(1);
  for (const spot of Object.values(SPOTS)) {
    const point = input.view.picker.nearEnd(spot, 0, 0.2).add({ x, y });
    grabAt(input, { point, finger: true, second: false })?.end();
  }
  expect(table.sent).toEqual([..."abc"].map((slot) => ({ type: "stack", slot })));
});
