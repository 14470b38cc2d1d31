// The whole game from the keyboard. The list that `?` shows is in each language's file.

import { effect, type ReadonlySignal, signal } from "@preact/signals-core";
import { words } from "../i18n/words";
import { stopAll } from "../platform/events";
import { COLOURS, SLOTS } from "../protocol/constants";
import type { Advice, Colour, GameView, Slot } from "../protocol/types";
import { bestMatches, firstChoice } from "../state/moment";
import { levelOf } from "../state/torch";
import type { InputContext } from "./context";

const STEPS: Record<string, number> = { arrowup: 1, arrowright: 1, arrowdown: -1, arrowleft: -1 };

/** What the keys do that is no part of the game. */
export interface KeyActions {
  open(dialog: "rules" | "keys"): void;
  toggleSound(): void;
  sayTurn(): void;
}

/** True while the last press was a key or a screen reader's, so that focus should follow the turn. */
export function watchKeyboardUse(): ReadonlySignal<boolean> {
  const byKeyboard = signal(false);
  window.addEventListener("keydown", () => (byKeyboard.value = true), true);
  window.addEventListener("pointerdown", () => (byKeyboard.value = false), true);
  // A screen reader's press has no pointer behind it.
  window.addEventListener("click", ({ detail }) => (byKeyboard.value ||= detail === 0), true);
  return byKeyboard;
}

/** Returns the way to stop. */
export function watchKeys(input: InputContext, actions: KeyActions): () => void {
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
    if (pressKey(input, actions, key)) event.preventDefault();
  };
  window.addEventListener("keydown", onKey);
  return () => window.removeEventListener("keydown", onKey);
}

/** False if the key, in lower case, means nothing just now. */
export function pressKey(input: InputContext, actions: KeyActions, key: string): boolean {
  if (key === "?" || key === "r") actions.open(key === "?" ? "keys" : "rules");
  else if (key === "m") actions.toggleSound();
  else if (key === "w") actions.sayTurn();
  else return look(input, key) || play(input, key);
  return true;
}

function look({ view }: InputContext, key: string): boolean {
  if (key === "q" || key === "e") view.orbit.turn(key === "q" ? 25 : -25, 0);
  else if (key === "+" || key === "=" || key === "-") view.orbit.zoom(key === "-" ? 0.87 : 1.15);
  else return false;
  view.redraw();
  return true;
}

function play(input: InputContext, key: string): boolean {
  const { session, sender, beforeHint } = input;
  const game = session.game.value;
  if (!game || !session.myTurn.value) return false;
  if (beforeHint && ["enter", "t", "p"].includes(key)) {
    beforeHint.key = key;
    return true;
  }
  input.beforeHint = undefined;
  const block = session.selected.value ?? session.inHand.value;
  const [step, colour] = [STEPS[key], COLOURS[Number(key) - 1]];
  if (key === "h") {
    askForHint(input);
  } else if (game.held !== null) {
    const slot = SLOTS.find((each) => each === key);
    if (!slot) return false;
    session.send({ type: "stack", slot });
  } else if (game.asked.naming) {
    if (!colour) return false;
    session.send({ type: "name", colour });
  } else if (step && session.torch.lit.value && ["arrowup", "arrowdown"].includes(key)) {
    moveTorch(input, game, step);
  } else if (step) {
    const at = game.matches.indexOf(block ?? -1);
    const next =
      at < 0
        ? bestMatches(game).at(Math.min(step, 0))
        : game.matches.at((at + step) % game.matches.length);
    if (sender.easing.value) sender.hold();
    session.selected.value = next ?? null;
  } else if (key === "escape" || key === "backspace") {
    sender.release();
  } else if (key === "t" || key === "p") {
    if (block === null || !game.matches.includes(block))
      session.selected.value = firstChoice(game) ?? null;
    else if (key === "p" && session.room.value?.settings.physics) sender.ease(block);
    else sender.press(block);
  } else {
    return false;
  }
  return true;
}

function moveTorch(
  { session, sender, notices }: InputContext,
  game: GameView,
  levels: number,
): void {
  const level = levelOf(game, session.torch.block.value) + levels;
  const block = game.layout[level]?.find((each) => each !== null);
  if (block === undefined) return;
  if (sender.easing.value) sender.hold();
  session.shine(block);
  notices.announce(words.peek().tower.shone(level + 1, session.game.value?.matches.length ?? 0));
}

/** A hint takes a moment, and a quick Enter must not act on what was chosen before it. */
function askForHint(input: InputContext): void {
  const { session } = input;
  if (session.send({ type: "hint" }) === null || !session.canAct.value) return;
  const [position, meanwhile] = [session.game.value?.position, {} as { key?: string }];
  input.beforeHint = meanwhile;
  const finish = (advice?: Advice) => {
    stop();
    if (input.beforeHint !== meanwhile) return;
    input.beforeHint = undefined;
    if (advice && meanwhile.key) followHint(input, advice, meanwhile.key);
  };
  const stop = stopAll(
    session.listen({ advised: finish, refused: () => finish(), failed: () => finish() }),
    effect(() => {
      if (!session.canAct.value || session.game.value?.position !== position) finish();
    }),
  );
}

function followHint(input: InputContext, { block, parsed }: Advice, key: string): void {
  const { session } = input;
  const [slot, colour] = [parsed.slot as Slot | null, parsed.colour as Colour | null];
  if (block !== null) play(input, key === "p" ? "p" : "t");
  else if (key === "enter" && slot) session.send({ type: "stack", slot });
  else if (key === "enter" && colour) session.send({ type: "name", colour });
}
