// A video of the fall in slow motion. It has a view of its own, so the page can go on meanwhile.

import { Soundtrack } from "../../platform/audio/soundtrack";
import { Film, SIZE } from "../../platform/video";
import type { Timeline } from "../../state/replay/timeline";
import type { Dressing } from "../../view/dressing";
import type { PictureSetting } from "../../view/quality";
import { TowerView } from "../../view/towerView";
import backdropAddress from "../art/room.svg";
import { Playback } from "./playback";

export function filmFall(
  timeline: Timeline,
  caption: string,
  picture: PictureSetting,
  dressing: Dressing,
) {
  // Before anything is awaited, since a browser starts sound only in answer to a press.
  const sound = new Soundtrack();
  return filmWith(sound, timeline, caption, picture, dressing).finally(() => sound.close());
}

async function filmWith(
  sound: Soundtrack,
  timeline: Timeline,
  caption: string,
  picture: PictureSetting,
  dressing: Dressing,
) {
  const backdrop = Object.assign(new Image(), { src: backdropAddress });
  await backdrop.decode();
  const film = new Film(backdrop, caption, sound.tracks);
  const canvas = Object.assign(document.createElement("canvas"), { className: "filmed" });
  canvas.style.width = canvas.style.height = `${SIZE / Math.min(devicePixelRatio, 2)}px`;
  document.body.append(canvas);
  const view = new TowerView(canvas, picture);
  try {
    view.fit(canvas.getBoundingClientRect());
    view.dress(dressing);
    const playback = new Playback(timeline, view, sound);
    await new Promise<void>((resolve, reject) => {
      view.onChange = () => {
        if (!view.working) return reject(new Error("the picture was lost"));
        film.add(canvas);
        if (playback.playing.value) return;
        view.onChange = () => {};
        resolve();
      };
      playback.showFall();
    });
    return await film.finish();
  } finally {
    view.dispose();
    // A browser allows few contexts, and takes the oldest away: the page's own.
    view.renderer?.forceContextLoss();
    canvas.remove();
  }
}
