// A recorded game unpacked into frames, and the clock that plays them.

import { signal } from "@preact/signals-core";
import type { SoundPlayer } from "../platform/sound";
import { ENTRY_SIZE, MEASURES, NO_BLOCK } from "../protocol/constants";
import type { Poses } from "../protocol/poses";
import { blend, POSE, unpackPoses } from "../protocol/poses";
import type { Replay, ReplayStep } from "../protocol/types";
import type { PoseSource } from "../view/poses";
import type { TowerView } from "../view/towerView";

interface ReplayFrame {
  time: number;
  poses: Poses;
  scrape: number;
  knock: number;
  inHand: number | null;
}

/** Between moves, in ms. The players' thinking time is not in a record. */
const PAUSE = 250;
const BEFORE_THE_FALL = 900;
const SLOW = 0.25;

export class Playback implements PoseSource {
  readonly time = signal(0);
  readonly playing = signal(false);
  private last = 0;
  private heard = 0;

  private constructor(
    private readonly frames: ReplayFrame[],
    /** When each move was made. */
    readonly moves: number[],
    readonly fall: number | null,
    private readonly view: TowerView,
    private readonly sound: SoundPlayer,
  ) {}

  static async load(replay: Replay, view: TowerView, sound: SoundPlayer): Promise<Playback> {
    let poses = new Float32Array(replay.blocks.length * POSE);
    unpackPoses(new DataView(decode(replay.poses).buffer), poses);
    const frames: ReplayFrame[] = [{ time: 0, poses, scrape: 0, knock: 0, inHand: null }];
    const moves: number[] = [];
    let time = 0;
    const clips = [...replay.steps.map((step) => step.motion), replay.crash];
    for (const [index, clip] of (await Promise.all(clips.map(inflate))).entries()) {
      // The fall runs on without a break from the move that caused it.
      if (index < replay.steps.length && endsTurn(replay.steps[index - 1])) {
        time += PAUSE;
        frames.push({ time, poses, scrape: 0, knock: 0, inHand: null });
      }
      for (let at = 0; at < clip.byteLength; ) {
        const size = clip.getUint8(at + 5) * ENTRY_SIZE;
        poses = poses.slice();
        unpackPoses(new DataView(clip.buffer, at + 6, size), poses);
        time += Math.max(1, clip.getUint16(at, true));
        const [scrape, knock, block] = [2, 3, 4].map((part) => clip.getUint8(at + part));
        const inHand = block === NO_BLOCK ? null : (block ?? null);
        frames.push({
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
    return new Playback(
      frames,
      moves,
      replay.loser === null ? null : (moves.at(-1) ?? 0),
      view,
      sound,
    );
  }

  get length(): number {
    return Math.max(this.frames.at(-1)?.time ?? 0, this.moves.at(-1) ?? 0);
  }

  /** The greatest height that the tower reached. */
  get height(): number {
    const last = this.frames[this.indexAt((this.fall ?? this.length) - BEFORE_THE_FALL)];
    return (
      Math.max(...(last?.poses.filter((_, at) => at % POSE === 1) ?? [0])) + MEASURES.height / 2
    );
  }

  seek(time: number): void {
    this.time.value = Math.max(0, Math.min(this.length, time));
    this.view.redraw();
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
    const [from, to] = [this.frames[index], this.frames[index + 1]];
    if (!from) return false;
    if (to)
      blend(from.poses, to.poses, (this.time.value - from.time) / (to.time - from.time), into);
    else into.set(from.poses);
    this.view.markers.mark({ outlined: from.inHand, alarmed: false, spots: [] });
    if (this.playing.value && index !== this.heard) this.sound.contacts(from.scrape, from.knock);
    this.heard = index;
    return this.playing.value;
  }

  private indexAt(time: number): number {
    return Math.max(
      0,
      this.frames.findLastIndex((frame) => frame.time <= time),
    );
  }
}

const endsTurn = (step?: ReplayStep) => step?.parsed && step.parsed.kind !== "take";

const decode = (base64: string) => Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));

async function inflate(base64: string): Promise<DataView> {
  if (!base64) return new DataView(new ArrayBuffer(0));
  const stream = new Blob([decode(base64)])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"));
  return new DataView(await new Response(stream).arrayBuffer());
}
