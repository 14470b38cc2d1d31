/** Returns the way to stop. */
export function listenTo(target: EventTarget, types: string[], listener: (event: Event) => void) {
  for (const type of types) target.addEventListener(type, listener);
  return () => {
    for (const type of types) target.removeEventListener(type, listener);
  };
}

/** One way to stop, from several. */
export function stopAll(...stops: (() => void)[]): () => void {
  return () => {
    for (const stop of stops) stop();
  };
}
