// What follows a fall: its story, the fall again in slow motion, and a video of that.

import { effect, signal } from "@preact/signals";
import { storedEnding } from "../../../../net/api";
import { download } from "../../../../platform/download";
import { Film } from "../../../../platform/video";
import type { Highlight, Replay, RoomView } from "../../../../protocol/types";
import { Playback } from "../../../../replay/playback";
import { Timeline } from "../../../../replay/timeline";
import { fallFraming } from "../../../../view/orbit";
import backdropAddress from "../../../art/room.svg";
import type { Page } from "../../../page";

/** In ms: how much of the crash is shown again, and how long the result waits for the record. */
const [CRASH, PATIENCE] = [900, 4_000];
/** In ms: the slow motion, and a first look at the result. */
const ON_THE_BIG_SCREEN = 9_000;
const TRIES = 6;

export class GameEnding {
  readonly story = signal<Highlight[]>([]);
  /** `due` holds the result back while the record is on its way. */
  readonly slowMotion = signal<"no" | "due" | "playing">("no");
  readonly fall = signal<{ replay: Replay; timeline: Timeline } | null>(null);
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
      const { story, fall } = await storedEnding(this.room.code, this.room.round);
      this.story.value = story;
      this.fall.value = { replay: fall, timeline: await Timeline.load(fall) };
      if (this.slowMotion.value === "due" && !this.silent()) this.play();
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

  async saveVideo(caption: string): Promise<void> {
    const { view, viewStatus } = this.page;
    const backdrop = Object.assign(new Image(), { src: backdropAddress });
    await backdrop.decode();
    const film = new Film(backdrop, caption);
    const before = viewStatus.drawn.peek();
    const stopFilming = effect(() => {
      const part = document.querySelector(".window")?.getBoundingClientRect();
      if (viewStatus.drawn.value > before && part) film.add(view.canvas, part);
    });
    const whole = await this.play();
    stopFilming();
    const video = await film.finish();
    const { code, round } = this.room;
    if (whole)
      download(video, `stacko-${code}-${round}.${video.type.includes("mp4") ? "mp4" : "webm"}`);
  }

  /** False if it was skipped. */
  private play(): Promise<boolean> {
    const [{ view, sound }, fall] = [this.page, this.fall.value];
    return new Promise((resolve) => {
      if (!fall) return resolve(false);
      this.slowMotion.value = "playing";
      const playback = new Playback(fall.replay, fall.timeline, view, this.silent() ? null : sound);
      view.show(fall.replay.blocks, playback);
      view.orbit.frame(fallFraming(playback.height), true);
      playback.playFall(CRASH);
      const stopWatching = effect(() => {
        if (playback.playing.value) return;
        resolve(true);
        queueMicrotask(() => this.skip());
      });
      this.stop = () => {
        stopWatching();
        resolve(false);
      };
    });
  }
}
