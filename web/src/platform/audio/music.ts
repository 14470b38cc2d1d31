// A quiet tune on soft bars, made up as it goes. A tight tower makes it quick, busy and minor.

import type { Mixer } from "./mixer";

/** In semitones above C. */
const CALM = { scale: [0, 2, 4, 7, 9, 12, 14, 16], bass: [0, -3, -7, -5] };
const TENSE = { scale: [0, 3, 5, 7, 8, 11, 12, 15], bass: [0, -4, -7, -5] };
const BAR = 8;

const pitchOf = (semitones: number) => 261.63 * 2 ** (semitones / 12);

export class Music {
  private step = 0;
  private due = 0;
  /** A bar of places in the scale. It is played four times over, and then changed. */
  private phrase = [0, 2, 3, 2, 4, 3, 5, 3];

  constructor(private readonly mixer: Mixer) {}

  /** Lays down the notes between two times. `tightness` is from 0 to 1. */
  play(from: number, until: number, tightness: number): void {
    this.due = Math.max(this.due, from);
    while (this.due < until) {
      this.sound(this.due, tightness);
      this.due += 0.42 - 0.2 * tightness;
      if (++this.step % (4 * BAR) === 0) this.vary();
    }
  }

  private sound(at: number, tightness: number): void {
    const { scale, bass } = tightness > 0.6 ? TENSE : CALM;
    const [beat, bar] = [this.step % BAR, Math.floor(this.step / BAR)];
    if (beat % (tightness > 0.8 ? 2 : 4) === 0) this.bar(at, (bass[bar % 4] ?? 0) - 5, 0.014, 0.4);
    // The beats between fill in one by one.
    const enters = [0, 0.7, 0, 0.3, 0.15, 0.85, 0, 0.5][beat] ?? 0;
    if (tightness < enters) return;
    const place = ((this.phrase[beat] ?? 0) + (bar % 2)) % scale.length;
    this.bar(at, (scale[place] ?? 0) + 7, 0.018, 0.3 - 0.17 * tightness);
  }

  private bar(at: number, semitones: number, gain: number, seconds: number): void {
    const frequency = pitchOf(semitones);
    this.mixer.tone(at, { frequency }, gain, seconds);
    this.mixer.tone(at, { frequency: 4 * frequency }, gain / 6, seconds / 5);
  }

  private vary(): void {
    const moved = (place: number) => Math.abs(place + Math.round(4 * Math.random() - 2)) % 7;
    this.phrase = this.phrase.map((place, beat) => (beat ? moved(place) : 0));
  }
}
