// The whole game from the keyboard. The list that `?` shows is in each language's file.

import { signal } from "@preact/signals";
import { firstChoice } from "../game/moment";
import { announce } from "../game/notices";
import type { Session } from "../game/session";
import { summary } from "../game/turn";
import { COLOURS } from "../scene/art";
import { stage } from "../scene/stage";
import { muted } from "../sense/sound";
import type { Hand } from "./hand";

/** The last press was a key or a screen reader's, so focus should follow the turn. */
export const byKeyboard = signal(false);

window.addEventListener("keydown", () => (byKeyboard.value = true), true);
window.addEventListener("pointerdown", () => (byKeyboard.value = false), true);
// A screen reader's press has no pointer behind it.
window.addEventListener("click", ({ detail }) => (byKeyboard.value ||= detail === 0), true);

const STEPS: Record<string, number> = { arrowup: 1, arrowright: 1, arrowdown: -1, arrowleft: -1 };

export function watchKeys(session: Session, hand: Hand, open: (dialog: "rules" | "keys") => void) {
  const listening = new AbortController();
  const { signal } = listening;
  const onKey = (event: KeyboardEvent) => {
    const typing = event.target instanceof Element && event.target.closest("input, select, dialog");
    if (typing || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const repeats = key in STEPS || "qe+-=".includes(key);
    if (event.repeat && !repeats) {
      // A held Enter must not press whichever button has the focus next.
      if (key === "enter") event.preventDefault();
      return;
    }
    if (key === "?" || key === "r") open(key === "?" ? "keys" : "rules");
    else if (!look(session, key) && !play(session, hand, key)) return;
    event.preventDefault();
  };
  window.addEventListener("keydown", onKey, { signal });
  return () => listening.abort();
}

function look(session: Session, key: string): boolean {
  if (key === "q" || key === "e") stage.orbit.turn(key === "q" ? 25 : -25, 0);
  else if (key === "+" || key === "=" || key === "-") stage.orbit.zoom(key === "-" ? 0.87 : 1.15);
  else if (key === "m") muted.value = !muted.value;
  else if (key === "w") announce(summary(session));
  else return false;
  stage.redraw();
  return true;
}

function play(session: Session, hand: Hand, key: string): boolean {
  const game = session.game.value;
  if (!game || !session.myTurn.value) return false;
  const block = session.selected.value ?? session.inHand.value;
  const [step, colour] = [STEPS[key], COLOURS[Number(key) - 1]];
  if (key === "h") {
    session.send({ type: "hint" });
  } else if (game.held !== null) {
    if (key !== "a" && key !== "b" && key !== "c") return false;
    session.send({ type: "stack", slot: key });
  } else if (game.demand === "?") {
    if (!colour) return false;
    session.send({ type: "name", colour });
  } else if (step) {
    const at = game.matches.indexOf(block ?? -1);
    const next = at < 0 ? Math.min(step, 0) : (at + step) % game.matches.length;
    if (hand.easing.value) hand.hold();
    session.selected.value = game.matches.at(next) ?? null;
  } else if (key === "escape" || key === "backspace") {
    hand.release();
  } else if (key === "t" || key === "p") {
    if (block === null || !game.matches.includes(block))
      session.selected.value = firstChoice(game.matches) ?? null;
    else if (key === "p" && session.room.value?.settings.physics) hand.ease(block);
    else hand.press(block);
  } else {
    return false;
  }
  return true;
}
