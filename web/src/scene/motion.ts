// Smooth motion from frames that arrive 30 times a second, give or take.

import { type Frame, POSE, type Poses, unpackPoses } from "../net/frames";

export const LENGTH = 7.5;
export const WIDTH = 2.5;
export const HEIGHT = 1.5;
export const PITCH = 2.53;

export interface Motion {
  /** Write the poses for this moment. True while there is more to come. */
  sample(now: number, into: Poses): boolean;
}

export function blend(from: Poses, to: Poses, part: number, into: Poses): void {
  for (let start = 0; start < into.length; start += POSE) {
    let dot = 0;
    for (let at = start + 3; at < start + POSE; at++) dot += (from[at] ?? 0) * (to[at] ?? 0);
    for (let at = start; at < start + POSE; at++) {
      // q and -q are the same turn: go the short way.
      const goal = (to[at] ?? 0) * (at >= start + 3 && dot < 0 ? -1 : 1);
      into[at] = (from[at] ?? 0) * (1 - part) + goal * part;
    }
  }
}

const TICK = 1000 / 30;

/** Plays a live table slightly late: just enough that the next frame is usually here. */
export class LiveMotion implements Motion {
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

export const standing = (poses: Poses): Motion => ({
  sample(_, into) {
    into.set(poses);
    return false;
  },
});
