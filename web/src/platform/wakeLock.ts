// Keeps the screen on during a game.

import { listenTo, stopAll } from "./events";

/** Returns the way to stop. */
export function stayAwake(): () => void {
  const keeper = navigator.wakeLock ? wakeLock() : silentVideo();
  // Both lapse when the page is hidden, and both may need a press first.
  const presses = ["visibilitychange", "pointerup", "touchend", "keydown"];
  keeper.renew();
  return stopAll(listenTo(document, presses, keeper.renew), keeper.stop);
}

function wakeLock() {
  let lock: Promise<WakeLockSentinel | null> = Promise.resolve(null);
  return {
    renew() {
      lock = lock.then((held) =>
        held && !held.released ? held : navigator.wakeLock.request().catch(() => null),
      );
    },
    stop: () => void lock.then((held) => held?.release()),
  };
}

/** Plain HTTP has no Wake Lock, but phones stay on for a playing video that fills the screen. */
function silentVideo() {
  if (!HTMLCanvasElement.prototype.captureStream) return { renew() {}, stop() {} };
  // WebKit's shouldDisableSleep() counts only a video that has a sound track, is not muted and
  // does not loop. Other browsers ask for less, and would stop the player's music for such a one.
  const audio = navigator.vendor.startsWith("Apple") ? new AudioContext() : null;
  const picture = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const video = Object.assign(document.createElement("video"), {
    className: "silent-video",
    muted: !audio,
    playsInline: true,
    tabIndex: -1,
  });
  const pen = picture.getContext("2d");
  const stream = picture.captureStream();
  if (audio) {
    // Where Safari has this, it leaves music playing and the silent switch in charge.
    if ("audioSession" in navigator)
      Object.assign(navigator.audioSession ?? {}, { type: "ambient" });
    const [silence, out] = [
      new ConstantSourceNode(audio, { offset: 0 }),
      audio.createMediaStreamDestination(),
    ];
    silence.connect(out);
    silence.start();
    for (const track of out.stream.getAudioTracks()) stream.addTrack(track);
  }
  video.setAttribute("aria-hidden", "true");
  video.srcObject = stream;
  document.body.prepend(video);
  return {
    renew() {
      // A canvas gives a frame only when it is drawn on.
      pen?.fillRect(0, 0, 2, 2);
      if (audio && audio.state !== "running") audio.resume().catch(() => {});
      if (video.paused) video.play().catch(() => {});
    },
    stop() {
      video.remove();
      audio?.close();
    },
  };
}
