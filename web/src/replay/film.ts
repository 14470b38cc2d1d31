// A recorded game unpacked into frames, and a projector that plays them.

import { signal } from "@preact/signals";
import { NO_BLOCK, PACKED_POSE, POSE, type Poses, unpackPoses } from "../net/frames";
import type { Replay } from "../net/protocol";
import { blend, HEIGHT, type Motion } from "../scene/motion";
import { stage } from "../scene/stage";
import { playContacts } from "../sense/sound";

interface Still {
  time: number;
  poses: Poses;
  scrape: number;
  knock: number;
  inHand: number | null;
}

/** Between moves, in ms. The players' thinking time is not in a record. */
const BREATH = 250;
const BEFORE_THE_FALL = 900;
const SLOW = 0.25;

export class Film implements Motion {
  readonly time = signal(0);
  readonly playing = signal(false);
  private last = 0;
  private heard = 0;

  private constructor(
    private readonly stills: Still[],
    /** When each move was made. */
    readonly moves: number[],
    readonly fall: number | null,
  ) {}

  static async develop(replay: Replay): Promise<Film> {
    let poses = new Float32Array(replay.blocks.length * POSE);
    unpackPoses(new DataView(decode(replay.poses).buffer), poses);
    const stills: Still[] = [{ time: 0, poses, scrape: 0, knock: 0, inHand: null }];
    const moves: number[] = [];
    let time = 0;
    const reels = [...replay.steps.map((step) => step.motion), replay.crash];
    for (const [index, reel] of (await Promise.all(reels.map(inflate))).entries()) {
      // The fall runs on without a break from the move that caused it.
      if (index < replay.steps.length && replay.steps[index - 1]?.move.match(/^[=^]/)) {
        time += BREATH;
        stills.push({ time, poses, scrape: 0, knock: 0, inHand: null });
      }
      for (let at = 0; at < reel.byteLength; ) {
        const size = reel.getUint8(at + 5) * PACKED_POSE;
        poses = poses.slice();
        unpackPoses(new DataView(reel.buffer, at + 6, size), poses);
        time += Math.max(1, reel.getUint16(at, true));
        const [scrape, knock, block] = [2, 3, 4].map((part) => reel.getUint8(at + part));
        const inHand = block === NO_BLOCK ? null : (block ?? null);
        stills.push({
          time,
          poses,
          scrape: (scrape ?? 0) / 255,
          knock: (knock ?? 0) / 255,
          inHand,
        });
        at += 6 + size;
      }
      if (index < replay.steps.length) moves.push(++time);
    }
    return new Film(stills, moves, replay.loser === null ? null : (moves.at(-1) ?? 0));
  }

  get length(): number {
    return Math.max(this.stills.at(-1)?.time ?? 0, this.moves.at(-1) ?? 0);
  }

  /** The greatest height that the tower reached. */
  get height(): number {
    const last = this.stills[this.indexAt((this.fall ?? this.length) - BEFORE_THE_FALL)];
    return Math.max(...(last?.poses.filter((_, at) => at % POSE === 1) ?? [0])) + HEIGHT / 2;
  }

  seek(time: number): void {
    this.time.value = Math.max(0, Math.min(this.length, time));
    stage.redraw();
  }

  play(from = this.time.value >= this.length ? 0 : this.time.value): void {
    this.last = performance.now();
    this.playing.value = true;
    this.seek(from);
  }

  playFall(): void {
    this.play((this.fall ?? 0) - BEFORE_THE_FALL);
  }

  sample(now: number, into: Poses): boolean {
    if (this.playing.value) {
      const falling = this.fall !== null && this.time.value >= this.fall - BEFORE_THE_FALL;
      const passed = Math.min(now - this.last, 200) * (falling ? SLOW : 1);
      this.time.value = Math.min(this.length, this.time.value + passed);
      this.playing.value = this.time.value < this.length;
      this.last = now;
    }
    const index = this.indexAt(this.time.value);
    const [from, to] = [this.stills[index], this.stills[index + 1]];
    if (!from) return false;
    if (to)
      blend(from.poses, to.poses, (this.time.value - from.time) / (to.time - from.time), into);
    else into.set(from.poses);
    stage.marks.mark({ outlined: from.inHand, alarmed: false, spots: [] });
    if (this.playing.value && index !== this.heard) playContacts(from.scrape, from.knock);
    this.heard = index;
    return this.playing.value;
  }

  private indexAt(time: number): number {
    return Math.max(
      0,
      this.stills.findLastIndex((still) => still.time <= time),
    );
  }
}

const decode = (base64: string) => Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));

async function inflate(base64: string): Promise<DataView> {
  if (!base64) return new DataView(new ArrayBuffer(0));
  const stream = new Blob([decode(base64)])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"));
  return new DataView(await new Response(stream).arrayBuffer());
}
