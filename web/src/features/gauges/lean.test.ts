import { expect, test } from "vitest";
import { roomOf } from "../../../testkit/table";
import type { GameView } from "../../protocol/types";
import { leanAdvice, leanOnScreen } from "./lean";

const spot = (z: number) => [0, 5, z, 0, 0, 0, 1] as GameView["spots"][string];
const SPOTS = { a: spot(-2.53), b: spot(0), c: spot(2.53) };
const gameOf = (x: number, z: number, spots: GameView["spots"] = SPOTS) =>
  roomOf({ lean: [x, z], spots }).game as GameView;

test.each([
  [gameOf(0.1, 0.25), true, ""],
  [gameOf(0, 0.4), false, "The tower leans. Slot A helps to balance it."],
  [gameOf(0, -0.7), false, "The tower leans far. Slot C helps to balance it."],
  [
    gameOf(0, 0.4, { b: SPOTS.b, c: SPOTS.c }),
    false,
    "The tower leans. Slot B helps to balance it.",
  ],
  [gameOf(0.7, 0), false, ""],
  [gameOf(0.7, 0), true, "The tower leans far."],
  [gameOf(0, 0.4, { c: SPOTS.c }), true, "The tower leans."],
])("the advice on a lean, case %#", (game, noGauge, advice) => {
  expect(leanAdvice(game, noGauge)).toBe(advice);
});

test.each([
  [0, [0.5, 0]],
  [Math.PI / 2, [0, 0.5]],
  [Math.PI, [-0.5, 0]],
])("the gauge turns with the camera at %f", (azimuth, seen) => {
  expect(leanOnScreen(gameOf(0.5, 0), azimuth)).toEqual(seen.map((part) => expect.closeTo(part)));
});
