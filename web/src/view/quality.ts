// Steps the moving picture down when the device cannot keep up. A still one gets more.

export type PictureSetting = "auto" | "best" | "fast";

export interface Detail {
  pixels: number;
  /** With shadows and gloss. */
  rich: boolean;
}

const LEVELS = [
  { pixels: 2, rich: true },
  { pixels: 1.4, rich: true },
  { pixels: 1, rich: true },
  { pixels: 1, rich: false },
  { pixels: 0.7, rich: false },
  { pixels: 0.45, rich: false },
] as const;
/** Slower than a phone that saves power by drawing 30 frames a second. */
const SLOW = 42;
const [SAMPLE_TIME, SAMPLE_FRAMES] = [600, 4];

export class Quality {
  level: number;
  private gaps: number[] = [];

  /** Without a graphics chip, start low, and smooth a still picture by drawing it larger. */
  constructor(private readonly accelerated: boolean) {
    this.level = accelerated ? 0 : 3;
  }

  detail(chosen: PictureSetting, moving: boolean): Detail {
    if (chosen === "fast") return LEVELS[4];
    if (chosen === "auto" && moving && this.level) return this.at(this.level);
    // On the weakest, such as a TV, even one frame at its best is a stall.
    if (chosen === "auto" && this.level === LEVELS.length - 1) return this.at(3);
    return this.accelerated ? this.at(0) : { pixels: Math.max(1.5, this.at(0).pixels), rich: true };
  }

  /** Note the time between two frames in a row. */
  note(gap: number): void {
    this.gaps.push(gap);
    const time = this.gaps.reduce((sum, each) => sum + each);
    if (this.gaps.length < SAMPLE_FRAMES || time < SAMPLE_TIME) return;
    const slow = this.gaps.filter((each) => each > SLOW).length > this.gaps.length * 0.7;
    this.gaps = [];
    const before = this.at(this.level);
    while (slow && this.level < LEVELS.length - 1 && alike(before, this.at(this.level)))
      this.level++;
  }

  private at(level: number): Detail {
    const { pixels, rich } = LEVELS[level] ?? LEVELS[0];
    return { pixels: Math.min(pixels, devicePixelRatio), rich };
  }
}

export const alike = (one: Detail, other: Detail | null): boolean =>
  one.pixels === other?.pixels && one.rich === other.rich;

export function hasGraphicsChip(): boolean {
  const trial = document
    .createElement("canvas")
    .getContext("webgl2", { failIfMajorPerformanceCaveat: true });
  if (!trial) return false;
  const about = trial.getExtension("WEBGL_debug_renderer_info");
  const name = trial.getParameter(about?.UNMASKED_RENDERER_WEBGL ?? trial.RENDERER);
  return !/swiftshader|llvmpipe|basic render/i.test(name);
}
