// A video of the fall in slow motion. It has a view of its own, so the page can go on meanwhile.

import { type Film, SIZE } from "../platform/video";
import type { Replay } from "../protocol/types";
import { fallFraming } from "../view/orbit";
import type { PictureSetting } from "../view/quality";
import { createTowerView, type TowerView } from "../view/towerView";
import { Playback } from "./playback";
import type { Timeline } from "./timeline";

/** In ms: how much of the crash is shown again. */
const CRASH = 900;

export interface Fall {
  replay: Replay;
  timeline: Timeline;
}

export function showFall(view: TowerView, replay: Replay, playback: Playback): void {
  view.show(replay.blocks, playback);
  view.orbit.frame(fallFraming(playback.height), true);
  playback.playFall(CRASH);
}

export async function filmFall(
  { replay, timeline }: Fall,
  film: Film,
  picture: PictureSetting,
): Promise<Blob> {
  const canvas = Object.assign(document.createElement("canvas"), { className: "filmed" });
  canvas.style.width = canvas.style.height = `${SIZE / Math.min(devicePixelRatio, 2)}px`;
  document.body.append(canvas);
  const view = createTowerView(canvas, picture);
  try {
    view.fit(canvas.getBoundingClientRect());
    view.tray.putAway();
    const playback = new Playback(replay, timeline, view, null);
    await new Promise<void>((resolve, reject) => {
      view.onChange = () => {
        if (!view.working) return reject(new Error("the picture was lost"));
        film.add(canvas);
        if (playback.playing.value) return;
        view.onChange = () => {};
        resolve();
      };
      showFall(view, replay, playback);
    });
    return await film.finish();
  } finally {
    view.dispose();
    // A browser allows few contexts, and takes the oldest away: the page's own.
    view.renderer?.forceContextLoss();
    canvas.remove();
  }
}
