// Between the screen and the tower: what is under a pointer, and where a point is drawn.

import { Box3, type Camera, Raycaster, Vector2, Vector3 } from "three";
import { MEASURES } from "../protocol/constants";
import { POSE, type Poses } from "../protocol/poses";
import type { Measures } from "../protocol/types";
import { centreOf, lengthwise, matrixOf } from "./poses";

export interface Hit {
  block: number;
  face: "end" | "side" | "top";
  /** Out of that face. */
  normal: Vector3;
}

export class Picker {
  screen = { width: 1, height: 1 };
  measures: Measures = MEASURES;

  constructor(readonly camera: Camera) {}

  /** The pixels that a pointer travels to move a block by a cm. */
  get pointerScale(): number {
    return Math.min(this.screen.width, this.screen.height) < 500 ? 18 : 25;
  }

  pick(poses: ArrayLike<number>, point: Vector2): Hit | null {
    const half = new Vector3(
      this.measures.length,
      this.measures.height,
      this.measures.width,
    ).divideScalar(2);
    // A little large, so that no ray slips between two blocks.
    const box = new Box3(half.clone().negate(), half.clone()).expandByScalar(0.02);
    const caster = new Raycaster();
    const { width, height } = this.screen;
    caster.setFromCamera(
      new Vector2((2 * point.x) / width - 1, 1 - (2 * point.y) / height),
      this.camera,
    );
    let [nearest, hit]: [number, Hit | null] = [Number.POSITIVE_INFINITY, null];
    for (let block = 0; block * POSE < poses.length; block++) {
      const matrix = matrixOf(poses, block);
      const ray = caster.ray.clone().applyMatrix4(matrix.clone().invert());
      const met = ray.intersectBox(box, new Vector3());
      if (!met || met.distanceTo(ray.origin) >= nearest) continue;
      nearest = met.distanceTo(ray.origin);
      const out = [...met].map((part, axis) => Math.abs(part) - half.getComponent(axis));
      const axis = out.indexOf(Math.max(...out));
      const normal = new Vector3().setComponent(axis, Math.sign(met.getComponent(axis)));
      const face = axis === 0 ? "end" : axis === 2 ? "side" : "top";
      hit = { block, face, normal: normal.transformDirection(matrix) };
    }
    return hit;
  }

  project(point: Vector3): Vector2 {
    const { x, y } = point.clone().project(this.camera);
    return new Vector2(((1 + x) * this.screen.width) / 2, ((1 - y) * this.screen.height) / 2);
  }

  /** How far down the screen the far edge of a round table lies, at `x` across it. */
  farEdge(radius: number, x: number): number {
    const facing = Math.atan2(-this.camera.position.x, -this.camera.position.z);
    const rim = Array.from({ length: 25 }, (_, step) =>
      this.project(new Vector3().setFromCylindricalCoords(radius, facing + (12 - step) / 9, 0)),
    );
    const next = rim.findIndex((point) => point.x > x);
    const [left, right] = [rim[next - 1], rim.at(next)];
    if (!left || !right) return right?.y ?? 0;
    return left.y + ((right.y - left.y) * (x - left.x)) / (right.x - left.x);
  }

  /** Along a block's length, towards the camera. */
  outward(poses: ArrayLike<number>, block: number): Vector3 {
    const along = lengthwise(poses, block);
    return along.dot(this.camera.position.clone().sub(centreOf(poses, block))) < 0
      ? along.negate()
      : along;
  }

  nearEnd(poses: Poses | number[], block: number, beyond = 0): Vector2 {
    const end = centreOf(poses, block).addScaledVector(
      this.outward(poses, block),
      this.measures.length / 2 + beyond,
    );
    return this.project(end);
  }

  /** The middle of the tower, at a block's height. */
  axisBeside(poses: Poses, block: number): Vector2 {
    return this.project(centreOf(poses, block).setX(0).setZ(0));
  }

  /** How a level direction runs on the screen. Straight at the camera is straight down. */
  onScreen(from: Vector3, direction: Vector3): Vector2 {
    const toCamera = this.camera.position.clone().sub(from);
    const rise = Math.max(0.2, toCamera.y / toCamera.length());
    const near = toCamera.setY(0).normalize();
    const right = new Vector3(near.z, 0, -near.x);
    return new Vector2(direction.dot(right), direction.dot(near) * rise).normalize();
  }
}
