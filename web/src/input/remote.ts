// A TV's remote has arrows, Enter and Back, and no Tab.

import { listenTo } from "../platform/events";

/** LG's and Samsung's, which have no `key`. */
const BACK = [461, 10009];
const STEPS: Record<string, number> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };
const CONTROLS = "a, button:enabled, input, select";

/** Returns the way to stop. */
export const watchRemote = (): (() => void) =>
  listenTo(window, ["keydown"], (event) => press(event as KeyboardEvent));

function press(event: KeyboardEvent): void {
  const dialog = document.querySelector<HTMLDialogElement>("dialog[open]");
  const step = STEPS[event.key];
  if (BACK.includes(event.keyCode)) {
    // With no page before this one, the set leaves its browser.
    if (dialog || history.length > 1) event.preventDefault();
    if (dialog) dialog.close();
    else history.back();
  } else if (step && !event.altKey && !event.metaKey && !hasOwnUse(event)) {
    const controls = [...(dialog ?? document).querySelectorAll<HTMLElement>(CONTROLS)].filter(
      (each) => each.tabIndex >= 0 && each.offsetWidth > 0,
    );
    const at = controls.indexOf(document.activeElement as HTMLElement);
    controls.at(at < 0 ? 0 : (at + step) % controls.length)?.focus();
    event.preventDefault();
  }
}

/** Up and down choose in a list or scroll a dialog, and left and right move through typed text. */
function hasOwnUse({ key, target }: KeyboardEvent): boolean {
  const upright = key === "ArrowUp" || key === "ArrowDown";
  if (target instanceof HTMLInputElement) return !upright && target.value !== "";
  return upright && target instanceof Element && target.matches("select, dialog .contents");
}
