// Shows why a block is refused: all that rests on it rocks. Only the picture moves.

import { Quaternion, Vector3 } from "three";
import { POSE, type Poses } from "../protocol/poses";
import type { GameView } from "../protocol/types";
import { centreOf, lengthwise, type PoseSource } from "./poses";

/** How far the top swings at most, in cm, and how often. */
const [SWING, ROCKS] = [1.2, 3];

export function shakeOver(
  block: number,
  layout: GameView["layout"],
  began: number,
  lasts: number,
): PoseSource {
  const levels = layout.slice(layout.findIndex((slots) => slots.includes(block)) + 1);
  const above = levels.flat().filter((each) => each !== null);
  return {
    sample(now: number, poses: Poses) {
      const part = (now - began) / lasts;
      if (part >= 1) return false;
      const pivot = centreOf(poses, block);
      const height = centreOf(poses, above.at(-1) ?? block).y - pivot.y;
      const swing = SWING * Math.sin(2 * Math.PI * ROCKS * part) * (1 - part);
      const angle = swing / Math.max(height, 8);
      const tilt = new Quaternion().setFromAxisAngle(lengthwise(poses, block), angle);
      for (const each of above) {
        const at = each * POSE;
        new Vector3()
          .fromArray(poses, at)
          .sub(pivot)
          .applyQuaternion(tilt)
          .add(pivot)
          .toArray(poses, at);
        const turn = new Quaternion().fromArray(poses, at + 3).premultiply(tilt);
        poses.set(turn.toArray(), at + 3);
      }
      return true;
    },
  };
}
