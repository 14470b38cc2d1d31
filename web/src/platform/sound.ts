// The page's speaker. Every sound is made in ./audio, from noise and sine waves.

import type { Feel } from "../protocol/parts";
import { Mixer } from "./audio/mixer";
import { Music } from "./audio/music";
import { Plastic } from "./audio/plastic";
import { Suspense } from "./audio/suspense";

const TUNES = {
  trap: [392, 370, 349, 262],
  turn: [660, 880],
  action: [523, 659, 784],
  no: [233, 196],
  warning: [311, 311],
  won: [523, 659, 784, 1047, 784, 1047],
};

/** In seconds: how far ahead the music is laid down. */
const AHEAD = 0.5;

function instruments() {
  const audio = new AudioContext();
  const mixer = new Mixer(audio);
  const [plastic, suspense, music] = [new Plastic(mixer), new Suspense(mixer), new Music(mixer)];
  return { audio, mixer, plastic, suspense, music };
}

export class SoundPlayer {
  private made: ReturnType<typeof instruments> | null = null;
  private tightness = 0;
  private musicTimer = 0;

  constructor(
    private readonly isMuted: () => boolean,
    private readonly wantsMusic: () => boolean,
  ) {}

  /** Browsers allow sound only after a press. */
  unlock(): void {
    if (this.isMuted() || !window.AudioContext) return;
    this.made ??= instruments();
    if (this.made.audio.state !== "running") this.made.audio.resume().catch(() => {});
  }

  tap(feel: Feel): void {
    this.audible?.plastic.tap(this.now, feel);
  }

  contacts(scrape: number, knock: number, resistance = 0): void {
    this.audible?.plastic.contacts(this.now, scrape, knock, resistance);
  }

  cue(cue: keyof typeof TUNES): void {
    TUNES[cue].forEach((frequency, index) => {
      this.audible?.mixer.tone(this.now + index * 0.1, { frequency, type: "triangle" }, 0.14, 0.07);
    });
  }

  strain(sway: number): void {
    this.audible?.suspense.strain(this.now, sway);
  }

  /** A room that draws its breath, or lets it out. */
  breath(way: "in" | "out"): void {
    this.audible?.suspense.breath(this.now, way);
  }

  /** It plays on at this tightness, from 0 to 1, until it is given null. */
  music(tightness: number | null): void {
    if (tightness === null) {
      clearInterval(this.musicTimer);
      this.musicTimer = 0;
      return;
    }
    this.tightness = tightness;
    this.musicTimer ||= setInterval(() => {
      if (!this.wantsMusic() || document.hidden) return;
      this.audible?.music.play(this.now, this.now + AHEAD, this.tightness);
    }, 400 * AHEAD);
  }

  /** The browser is waiting for a press before it plays anything. */
  get locked(): boolean {
    return !this.isMuted() && this.made?.audio.state !== "running";
  }

  private get now(): number {
    return this.made?.audio.currentTime ?? 0;
  }

  private get audible() {
    return this.isMuted() || this.locked ? null : this.made;
  }
}
