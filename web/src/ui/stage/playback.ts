// Plays a recorded game in a view.

import { signal } from "@preact/signals-core";
import type { SoundPlayer } from "../../platform/sound";
import { MEASURES } from "../../protocol/constants";
import { POSE, type Poses } from "../../protocol/poses";
import type { Timeline } from "../../state/replay/timeline";
import { fallFraming, towerFraming } from "../../view/orbit";
import type { PoseSource } from "../../view/poses";
import type { TowerView } from "../../view/towerView";

const BEFORE_THE_FALL = 900;
/** In ms: how much of the crash the slow motion shows. */
const CRASH = 900;
const SLOW = 0.25;

export class Playback implements PoseSource {
  readonly time = signal(0);
  readonly playing = signal(false);
  readonly moves: number[];
  readonly length: number;
  readonly fall: number | null;
  /** The greatest height that the tower reached. */
  readonly height: number;
  private last = 0;
  private heard = 0;
  private until = 0;

  constructor(
    readonly timeline: Timeline,
    private readonly view: TowerView,
    private readonly sound: Pick<SoundPlayer, "contacts">,
  ) {
    const { replay } = timeline;
    this.moves = timeline.moves;
    this.length = timeline.length;
    this.fall = replay.loser === null ? null : (this.moves.at(-1) ?? 0);
    const poses = new Float32Array(replay.blocks.length * POSE);
    timeline.sample((this.fall ?? this.length) - BEFORE_THE_FALL, poses);
    this.height = Math.max(...poses.filter((_, at) => at % POSE === 1)) + MEASURES.height / 2;
  }

  /** Takes over the view. */
  show(framing = towerFraming): void {
    this.view.show(this.timeline.replay.blocks, this);
    this.view.tray.putAway();
    this.view.orbit.frame(framing(this.height), true);
  }

  showFall(): void {
    this.show(fallFraming);
    this.playFall(CRASH);
  }

  seek(time: number): void {
    this.time.value = Math.max(0, Math.min(this.length, time));
    this.view.redraw();
  }

  play(from = this.time.value >= this.length ? 0 : this.time.value, until = this.length): void {
    this.until = Math.min(until, this.length);
    this.last = performance.now();
    this.playing.value = true;
    this.seek(from);
  }

  /** With `after`, only so many ms of the crash. */
  playFall(after = this.length): void {
    this.play((this.fall ?? 0) - BEFORE_THE_FALL, (this.fall ?? 0) + after);
  }

  sample(now: number, into: Poses): boolean {
    if (this.playing.value) {
      const falling = this.fall !== null && this.time.value >= this.fall - BEFORE_THE_FALL;
      const passed = Math.min(now - this.last, 200) * (falling ? SLOW : 1);
      this.time.value = Math.min(this.until, this.time.value + passed);
      this.playing.value = this.time.value < this.until;
      this.last = now;
    }
    const { time, scrape, knock, inHand } = this.timeline.sample(this.time.value, into);
    this.view.markers.mark({ outlined: inHand, alarmed: false, spots: [] });
    if (this.playing.value && time !== this.heard) this.sound.contacts(scrape, knock);
    this.heard = time;
    return this.playing.value;
  }
}
