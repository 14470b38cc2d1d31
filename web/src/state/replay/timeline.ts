// A recorded game in time: where every block is at any moment of it.

import { blend, POSE, type Poses, unpackPoses } from "../../protocol/poses";
import type { Replay } from "../../protocol/types";
import { applyFrames, type Clip, contactsAt, endOf, fromBase64, readClip } from "./clip";

/** Between turns, in ms. The players' thinking time is not in a record. */
const PAUSE = 250;
/** In ms: how long loading may keep the page from answering. */
const WORK_AT_ONCE = 20;

export class Timeline {
  private constructor(
    readonly replay: Replay,
    private readonly clips: Clip[],
    /** When each move was made. */
    readonly moves: number[],
    readonly length: number,
  ) {}

  static async load(replay: Replay): Promise<Timeline> {
    const { blocks, poses: opening, steps, crash } = replay;
    const poses = new Float32Array(blocks.length * POSE);
    unpackPoses(new DataView(fromBase64(opening).buffer), poses);
    const [clips, moves]: [Clip[], number[]] = [[], []];
    let [time, rested] = [0, performance.now()];
    for (const [index, motion] of [...steps.map((step) => step.motion), crash].entries()) {
      const [isMove, before] = [index < steps.length, steps[index - 1]?.parsed];
      // The fall runs on without a break from the move that caused it.
      if (isMove && before && before.kind !== "take") time += PAUSE;
      const clip = readClip(motion, time, poses.slice());
      applyFrames(clip, 0, clip.times.length, poses);
      clips.push(clip);
      time = endOf(clip);
      if (isMove) moves.push(++time);
      if (performance.now() - rested > WORK_AT_ONCE) {
        await new Promise((resume) => setTimeout(resume));
        rested = performance.now();
      }
    }
    return new Timeline(replay, clips, moves, time);
  }

  /** Writes the poses. Returns the frame last reached: its time, and what was heard and held. */
  sample(time: number, into: Poses) {
    const index = Math.max(0, countUpTo(this.clips, time, (clip) => clip.start) - 1);
    const [clip, before] = [this.clips[index] as Clip, this.clips[index - 1]];
    const reached = countUpTo(clip.times, time, (each) => each);
    const [from, to] = [clip.times[reached - 1] ?? clip.start, clip.times[reached]];
    into.set(clip.first);
    applyFrames(clip, 0, reached, into);
    if (to !== undefined && time > from) {
      const next = into.slice();
      applyFrames(clip, reached, reached + 1, next);
      blend(into.slice(), next, (time - from) / (to - from), into);
    }
    // With no pause between two clips, the block is still in hand.
    if (!reached && before && clip.start - endOf(before) < PAUSE) {
      return { time: endOf(before), ...contactsAt(before, before.times.length - 1) };
    }
    return { time: from, ...contactsAt(clip, reached - 1) };
  }
}

/** How many of these items, which are in order of time, are no later than `time`. */
function countUpTo<T>(items: ArrayLike<T>, time: number, timeOf: (item: T) => number): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (timeOf(items[middle] as T) <= time) low = middle + 1;
    else high = middle;
  }
  return low;
}
