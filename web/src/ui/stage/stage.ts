// The 3D view, for screens. They say what is to be shown and read where it is, and no more.

import { effect, type ReadonlySignal, signal } from "@preact/signals-core";
import type { SoundPlayer } from "../../platform/sound";
import type { Board } from "../../protocol/types";
import type { Timeline } from "../../state/replay/timeline";
import type { Session } from "../../state/session";
import type { Dressing } from "../../view/dressing";
import { LayoutMotion } from "../../view/layoutMotion";
import { towerFraming } from "../../view/orbit";
import type { PictureSetting } from "../../view/quality";
import { showSampleTower } from "../../view/sampleTower";
import type { TowerView } from "../../view/towerView";
import { filmFall } from "./fallVideo";
import { Playback } from "./playback";
import { showTable } from "./tableScene";

export type { Dressing, Finish } from "../../view/dressing";

const GOLD = "#ffd23f";

export class Stage {
  /** False without WebGL, and while its context is lost. */
  readonly working;
  private readonly drawn = signal(0);

  constructor(
    private readonly view: TowerView,
    private readonly picture: ReadonlySignal<PictureSetting>,
  ) {
    this.working = signal(view.working);
    view.onChange = () => {
      this.working.value = view.working;
      this.drawn.value = view.drawn;
    };
    effect(() => view.setPicture(picture.value));
  }

  get supported(): boolean {
    return this.view.renderer !== null;
  }

  /** Where things were last drawn. Whoever reads it is run again at each frame. */
  get seen() {
    this.drawn.value;
    const { picker, poses, measures, orbit } = this.view;
    return { picker, poses, measures, azimuth: orbit.azimuth, pixelsPerCm: orbit.pixelsPerCm };
  }

  /** Keeps the tower within `space`. Returns the way to stop. */
  fit(space: Element): () => void {
    const observer = new ResizeObserver(() => this.view.fit(space.getBoundingClientRect()));
    observer.observe(space);
    observer.observe(this.view.canvas);
    return () => observer.disconnect();
  }

  /** Returns the way to stop. */
  dress(dressing: Dressing): () => void {
    this.view.dress(dressing);
    return () => this.view.dress({});
  }

  showSample(): void {
    showSampleTower(this.view);
  }

  /** Returns the way to stop. */
  showTable(session: Session): () => void {
    return showTable(session, this.view);
  }

  /** Follows a position that comes with no motion of its own. Returns the way to stop. */
  showBoard(board: ReadonlySignal<Board>, outlined: () => number | null): () => void {
    const [{ view }, { blocks }] = [this, board.peek()];
    const motion = new LayoutMotion(blocks.length);
    let first = true;
    view.show(blocks, motion);
    view.tray.putAway();
    view.orbit.showAll();
    return effect(() => {
      const { layout, held, matches, fallen } = board.value;
      const height = layout.length * view.measures.height;
      motion.show(layout, held, view.orbit.camera.position);
      view.blocks.highlight(matches);
      view.markers.mark({ outlined: held ?? outlined(), alarmed: fallen, colour: GOLD, spots: [] });
      // A late tower is tall, and nothing is carried above it here.
      view.orbit.frame({ ...towerFraming(height), top: height + 2, foot: 1 }, first);
      first = false;
      view.redraw();
    });
  }

  playback(timeline: Timeline, sound: SoundPlayer): Playback {
    return new Playback(timeline, this.view, sound);
  }

  filmFall(timeline: Timeline, caption: string): Promise<Blob> {
    return filmFall(timeline, caption, this.picture.value, this.view.dressing);
  }
}
