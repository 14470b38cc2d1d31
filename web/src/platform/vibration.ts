// Resistance under the finger, on devices that can vibrate.

const EVERY = 140;

export function createVibrator() {
  let last = 0;
  return (resistance: number, warning: boolean): void => {
    const now = performance.now();
    if (now - last < EVERY || (!warning && resistance < 0.25)) return;
    last = now;
    navigator.vibrate?.(warning ? 110 : Math.round(35 * resistance));
  };
}

/** For a player who is looking elsewhere. */
export const buzz = (): void => void navigator.vibrate?.([90, 60, 90]);
