import { Vector3 } from "three";
import { expect, test } from "vitest";
import { POSE } from "../protocol/poses";
import { Prediction } from "./prediction";

/** Block 1 of two, on a track along x. */
function gripped() {
  const track = { from: new Vector3(0, 2, 1), along: new Vector3(1, 0, 0) };
  const prediction = new Prediction(1, { ...track, span: [-7, 7] });
  const draw = (now: number, real: number) => {
    const poses = new Float32Array(2 * POSE);
    poses.set([real, 2, 1], POSE);
    return { more: prediction.sample(now, poses), poses, x: poses[POSE] ?? 0 };
  };
  const aim = (now: number, x: number) => prediction.aim(new Vector3(x, 2, 4), now);
  return { prediction, draw, aim };
}

test.each([0, 150, 400])("the block is under the pointer, there and back, %i ms ahead", (late) => {
  const { draw, aim } = gripped();
  const pointer = (now: number) => 3 * Math.sin(Math.max(0, now) / 300);
  for (let now = 0; now < 3000; now += 10) {
    aim(now, pointer(now));
    expect(draw(now, pointer(now - late)).x).toBeCloseTo(pointer(now), 4);
  }
});

test("only that block moves, and only along its line", () => {
  const { draw, aim } = gripped();
  aim(0, 2);
  expect([...draw(1, 0).poses]).toEqual([...Array(POSE).fill(0), 2, 2, 1, 0, 0, 0, 0]);
});

test("a block that the server holds back goes to where the server has it, and drawing stops", () => {
  const { draw, aim } = gripped();
  for (let now = 0; now <= 400; now += 10) aim(now, now / 200);
  const shown = [400, 700, 800, 900].map((now) => draw(now, 0.5).x);
  expect(shown).toEqual([2, 1.5, 1, 0.5]);
  expect(draw(901, 0.5).more).toBe(false);
});

test("a block is not drawn out of the tower until the server has it there", () => {
  const { draw, aim } = gripped();
  aim(0, 12);
  expect([draw(1, 3).x, draw(2, 8).x]).toEqual([7, 8]);
});

test("the lead fades after the grip", () => {
  const { prediction, draw, aim } = gripped();
  aim(0, 2);
  prediction.end(0);
  expect([0, 100, 200].map((now) => draw(now, 0).x)).toEqual([2, 1, 0]);
  expect(draw(200, 0).more).toBe(false);
});
