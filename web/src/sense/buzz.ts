// Resistance under the finger, on devices that can vibrate.

const EVERY = 140;
let last = 0;

export function buzz(resistance: number, warning: boolean): void {
  const now = performance.now();
  if (now - last < EVERY || (!warning && resistance < 0.25)) return;
  last = now;
  navigator.vibrate?.(warning ? 110 : Math.round(35 * resistance));
}
