// Keeps the screen on during a game.

/** Returns the way to stop. */
export function stayAwake(): () => void {
  const listening = new AbortController();
  const keeper = navigator.wakeLock ? wakeLock() : silentFilm();
  // Both lapse when the page is hidden, and both may need a press first.
  for (const event of ["visibilitychange", "pointerup"]) {
    document.addEventListener(event, keeper.renew, { signal: listening.signal });
  }
  keeper.renew();
  return () => {
    listening.abort();
    keeper.stop();
  };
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
function silentFilm() {
  const picture = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const video = Object.assign(document.createElement("video"), {
    className: "silent-film",
    muted: true,
    playsInline: true,
    ariaHidden: "true",
    tabIndex: -1,
  });
  const pen = picture.getContext("2d");
  video.srcObject = picture.captureStream?.() ?? null;
  document.body.prepend(video);
  return {
    renew() {
      if (!video.paused) return;
      pen?.fillRect(0, 0, 2, 2);
      video.play().catch(() => {});
    },
    stop: () => video.remove(),
  };
}
