// What follows a fall: its story, and the fall again in slow motion.

import { effect, signal } from "@preact/signals";
import type { Highlight, RoomView } from "../../protocol/types";
import { Timeline } from "../../state/replay/timeline";
import type { Page } from "../../ui";

/** In ms: how long the result waits for the record. */
const PATIENCE = 4_000;
/** In ms: the slow motion, and a first look at the result. */
const ON_THE_BIG_SCREEN = 9_000;
const TRIES = 6;

export class GameEnding {
  readonly story = signal<Highlight[]>([]);
  /** `due` holds the result back while the record is on its way. */
  readonly slowMotion = signal<"no" | "due" | "playing">("no");
  readonly fall = signal<Timeline | null>(null);
  private stop = () => {};
  private closed = false;

  constructor(
    private readonly page: Page,
    private readonly room: Pick<RoomView, "code" | "round">,
    private readonly silent: () => boolean,
  ) {}

  /** Without the record there is still a result, so a failure is only tried again. */
  async load(tries = TRIES): Promise<void> {
    const wait = this.silent() ? ON_THE_BIG_SCREEN : PATIENCE;
    if (tries === TRIES) setTimeout(() => this.slowMotion.value === "due" && this.skip(), wait);
    try {
      const { story, fall } = await this.page.api.storedEnding(this.room);
      this.story.value = story;
      this.fall.value = await Timeline.load(fall);
      if (this.slowMotion.value === "due" && !this.silent()) this.play(this.fall.value);
    } catch {
      if (!this.silent()) this.skip();
      if (tries > 1) setTimeout(() => this.closed || this.load(tries - 1), PATIENCE);
    }
  }

  close(): void {
    this.closed = true;
    this.skip();
  }

  skip(): void {
    this.stop();
    this.stop = () => {};
    this.slowMotion.value = "no";
  }

  private play(fall: Timeline): void {
    this.slowMotion.value = "playing";
    const playback = this.page.stage.playback(fall, this.page.sound);
    playback.showFall();
    this.stop = effect(() => {
      if (!playback.playing.value) queueMicrotask(() => this.skip());
    });
  }
}
