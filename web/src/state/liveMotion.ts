// Smooth motion from frames that arrive 30 times a second, give or take.

import type { Frame } from "../protocol/frames";
import { blend, POSE, type Poses, unpackPoses } from "../protocol/poses";

const TICK = 1000 / 30;

/** Plays a live table slightly late: just enough that the next frame is usually here. */
export class LiveMotion {
  private keys: { time: number; poses: Poses }[] = [];
  private clock = 0;
  private lag = 0;
  private jitter = 0;
  private shown = Number.NEGATIVE_INFINITY;

  constructor(private readonly blocks: number) {}

  get latest(): Poses | undefined {
    return this.keys.at(-1)?.poses;
  }

  add(frame: Frame, now: number): void {
    const last = this.keys.at(-1);
    const poses = last ? last.poses.slice() : new Float32Array(this.blocks * POSE);
    unpackPoses(frame.packed, poses);
    const passed = (frame.clock - this.clock) & 0xffff;
    this.clock = frame.clock;
    const time = last ? last.time + passed : 0;
    const lag = now - time;
    if (!last || passed > 500 || Math.abs(lag - this.lag) > 1000) {
      // After a rest, movement starts from where the blocks lay.
      this.keys = [{ time: time - TICK, poses: last?.poses ?? poses }];
      this.lag = lag;
      this.shown = Number.NEGATIVE_INFINITY;
    }
    this.lag = Math.min(this.lag + 0.2, lag);
    this.jitter = Math.min(120, Math.max(this.jitter * 0.97, lag - this.lag));
    this.keys.push({ time, poses });
    if (this.keys.length > 30) this.keys.shift();
  }

  /** Writes the poses for this moment. True while there is more to come. */
  sample(now: number, into: Poses): boolean {
    this.shown = Math.max(this.shown, now - this.lag - 1.3 * TICK - this.jitter);
    const index = this.keys.findIndex((key) => key.time > this.shown);
    const [from, to] = [this.keys[index - 1], this.keys.at(index)];
    if (from && to)
      blend(from.poses, to.poses, (this.shown - from.time) / (to.time - from.time), into);
    else if (to) into.set(to.poses);
    return index >= 0;
  }
}
