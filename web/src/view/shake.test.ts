import { expect, test } from "vitest";
import { POSE } from "../protocol/poses";
import { shakeOver } from "./shake";

test.each([
  [100, [2, 3]],
  [1_200, []],
])("after %d ms the blocks that have moved are %j", (now, moved) => {
  const still = [0, 1, 2, 3].flatMap((level) => [0, 2 * level, 0, 0, 0, 0, 1]);
  const poses = Float32Array.from(still);
  const layout = [0, 1, 2, 3].map((block) => [null, block, null]);
  expect(shakeOver(1, layout, 0, 1_200).sample(now, poses)).toBe(moved.length > 0);
  expect([0, 1, 2, 3].filter((block) => poses[block * POSE + 2] !== 0)).toEqual(moved);
});
