import { useLayoutEffect } from "preact/hooks";

const FIRST = ["a", "button:enabled", "input:enabled"]
  .map((control) => `main ${control}[data-first], main [data-first] ${control}`)
  .join();

/** When a screen opens or `change` changes, focus that is lost goes to the next thing to do. */
export function useArrival(change?: unknown): void {
  // Before it is drawn, or a key pressed at the sight of it would go nowhere.
  useLayoutEffect(() => rescueFocus(FIRST, "main h1"), [change]);
}

/** If nothing has the focus, gives it to the first of these that is there. */
export function rescueFocus(...selectors: string[]): void {
  // A control that has just been disabled keeps the focus until the next frame.
  if (!document.activeElement?.matches("body, :disabled")) return;
  const next = selectors.map((each) => document.querySelector<HTMLElement>(each)).find(Boolean);
  if (next && next.tabIndex < 0) next.tabIndex = -1;
  next?.focus({ preventScroll: true });
}
