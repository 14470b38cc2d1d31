// Steps the picture down when the device cannot keep up.

import { remembered } from "../net/memory";

export const alwaysBest = remembered("alwaysBest", false);

const LEVELS = [
  { pixels: 2, shadows: true },
  { pixels: 1.4, shadows: true },
  { pixels: 1, shadows: true },
  { pixels: 1, shadows: false },
  { pixels: 0.7, shadows: false },
] as const;
/** Slower than a phone that saves power by drawing 30 frames a second. */
const SLOW = 42;
const SAMPLE = 12;

export class Quality {
  level = 0;
  private gaps: number[] = [];

  get settings(): { pixels: number; shadows: boolean } {
    const { pixels, shadows } = LEVELS[alwaysBest.peek() ? 0 : this.level] ?? LEVELS[0];
    return { pixels: Math.min(pixels, devicePixelRatio), shadows };
  }

  /** Note the time between two frames in a row. True if the settings have changed. */
  note(gap: number): boolean {
    if (alwaysBest.peek() || this.gaps.push(gap) < SAMPLE) return false;
    const slow = this.gaps.filter((each) => each > SLOW).length > SAMPLE * 0.7;
    this.gaps = [];
    const before = JSON.stringify(this.settings);
    while (slow && this.level < LEVELS.length - 1) {
      this.level++;
      if (JSON.stringify(this.settings) !== before) return true;
    }
    return false;
  }
}
