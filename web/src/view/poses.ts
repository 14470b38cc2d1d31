// Poses as three.js takes them.

import { Matrix4, Quaternion, Vector3 } from "three";
import { POSE, type Poses } from "../protocol/poses";

export interface PoseSource {
  /** Writes the poses for this moment. True while there is more to come. */
  sample(now: number, into: Poses): boolean;
}

const ONE = new Vector3(1, 1, 1);

export function matrixOf(poses: ArrayLike<number>, block: number, into = new Matrix4()): Matrix4 {
  const centre = new Vector3().fromArray(poses, block * POSE);
  const turn = new Quaternion().fromArray(poses as number[], block * POSE + 3).normalize();
  return into.compose(centre, turn, ONE);
}

export const centreOf = (poses: ArrayLike<number>, block: number): Vector3 =>
  new Vector3().fromArray(poses, block * POSE);

export const lengthwise = (poses: ArrayLike<number>, block: number): Vector3 =>
  new Vector3().setFromMatrixColumn(matrixOf(poses, block), 0).setY(0).normalize();
