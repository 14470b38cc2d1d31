import { Vector2 } from "three";
import { expect, test } from "vitest";
import { inputAt, SPOTS } from "../../testkit/input";
import { type Box, besideTower, slotLetters } from "./labelPlaces";
import { towerFraming } from "./orbit";

const SIZE = { width: 100, height: 30 };

function placed(block: number, gripped: boolean, panels: (end: Vector2) => Box[] = () => []) {
  const { view } = inputAt().input;
  const end = view.picker.nearEnd(view.poses, block);
  return { view, end, ...besideTower(view, { block, gripped, ...SIZE }, panels(end)) };
}

test.each([0, 2, 3, 5, 7])("the label of block %i is level with it, and on no block", (block) => {
  const { view, end, side, x, y } = placed(block, false);
  expect(y).toBe(end.y);
  for (const out of [0, 50, 100]) {
    const point = new Vector2(x + (side === "left" ? -out : out), y);
    expect(view.picker.pick(view.poses, point)).toBeNull();
  }
});

const buttons = (end: Vector2) => [{ left: 500, right: 800, top: 0, bottom: end.y + 10 }];

test("a label steps out from under the round buttons", () => {
  const { end, side, y } = placed(3, false, buttons);
  expect([side, Math.round(y - end.y)]).toEqual(["right", 30]);
});

test("the warning crosses the tower rather than go under the buttons or the hand", () => {
  const { end, side, y } = placed(3, true, buttons);
  expect([side, y < end.y]).toEqual(["left", true]);
});

test("on a tall tower, no slot's letter lies on another", () => {
  const { view } = inputAt().input;
  view.orbit.frame(towerFraming(60), true);
  view.orbit.update(1);
  const [a, b, c] = slotLetters(view.picker, SPOTS).map(({ at }) => at);
  expect(b && [a, c].map((each) => each && each.distanceTo(b) > 24)).toEqual([true, true]);
});
