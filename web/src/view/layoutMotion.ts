// Moves blocks between squared towers, for positions that come with no motion of their own.

import { MathUtils } from "three";
import { prefersReducedMotion } from "../platform/reducedMotion";
import { MEASURES } from "../protocol/constants";
import { blend, POSE, type Poses } from "../protocol/poses";
import type { PoseSource } from "./poses";

const GLIDE = 520;

export class LayoutMotion implements PoseSource {
  private from: Poses;
  private readonly to: Poses;
  private began = Number.NEGATIVE_INFINITY;

  constructor(blocks: number) {
    this.to = new Float32Array(blocks * POSE);
    this.from = this.to;
  }

  /** The held block is drawn out of its level, towards `camera`. */
  show(layout: (number | null)[][], held: number | null, camera: { x: number; z: number }): void {
    const { height, pitch, length } = MEASURES;
    const fresh = this.from === this.to;
    this.from = this.to.slice();
    this.began = fresh || prefersReducedMotion() ? Number.NEGATIVE_INFINITY : performance.now();
    layout.forEach((slots, level) => {
      slots.forEach((block, slot) => {
        const [across, y] = [(slot - 1) * pitch, (level + 0.5) * height];
        const pose =
          level % 2 ? [0, y, across, 0, 0, 0, 1] : [across, y, 0, 0, Math.SQRT1_2, 0, Math.SQRT1_2];
        if (block !== null) this.to.set(pose, block * POSE);
      });
    });
    if (held === null) return;
    const alongZ = this.to[held * POSE + 4] !== 0;
    this.to[held * POSE + (alongZ ? 2 : 0)] =
      Math.sign(alongZ ? camera.z : camera.x) * (length + 0.5);
  }

  sample(now: number, into: Poses): boolean {
    const part = MathUtils.clamp((now - this.began) / GLIDE, 0, 1);
    blend(this.from, this.to, MathUtils.smoothstep(part, 0, 1), into);
    // A block on its way to the top rises first, or it would pass through the tower.
    for (let at = 0; at < into.length; at += POSE) {
      const [low = 0, high = 0] = [this.from[at + 1], this.to[at + 1]];
      if (high <= low) continue;
      const [from, to] = [this.from, this.to].map((poses) => poses.subarray(at, at + POSE)) as [
        Poses,
        Poses,
      ];
      blend(from, to, MathUtils.smoothstep(part, 0.5, 1), into.subarray(at, at + POSE));
      into[at + 1] = MathUtils.lerp(low, high, MathUtils.smoothstep(part, 0, 0.55));
    }
    return part < 1;
  }
}
