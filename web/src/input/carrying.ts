// The end of a drag that takes a block up to the top: which slot is meant, and stacking it there.

import { effect } from "@preact/signals-core";
import { type Vector2, Vector3 } from "three";
import type { Slot } from "../protocol/types";
import { slotLetters } from "../view/labelPlaces";
import { centreOf, lengthwise } from "../view/poses";
import type { InputContext } from "./context";
import { isOverTop, nearestLine } from "./pointerPaths";

const UP = new Vector3(0, 1, 0);
/** In pixels: a letter as it is drawn, and half of a target of 44 px. */
const [LETTER_RADIUS, FINGER_RADIUS] = [13, 22];

export function overTop({ session, view }: InputContext, point: Vector2): boolean {
  const levels = session.game.value?.layout.length ?? 0;
  const top = view.picker.project(new Vector3(0, levels * view.measures.height, 0));
  return isOverTop(point, top, view.orbit.pixelsPerCm);
}

/** The slot whose letter is here. It is drawn over everything, so it comes first. */
export function letterAt({ session, view }: InputContext, point: Vector2, finger = false) {
  const [nearest] = slotLetters(view.picker, session.game.value?.spots ?? {})
    .map(({ slot, at }) => ({ slot, far: at.distanceTo(point) }))
    .sort((one, other) => one.far - other.far);
  return nearest && nearest.far <= (finger ? FINGER_RADIUS : LETTER_RADIUS) ? nearest.slot : null;
}

export function slotAt(input: InputContext, point: Vector2): Slot | null {
  const lettered = letterAt(input, point);
  if (lettered || !overTop(input, point)) return lettered;
  const { session, view } = input;
  const { length, height } = view.measures;
  const lines = Object.entries(session.game.value?.spots ?? {}).map(([name, spot]) => {
    const floor = centreOf(spot, 0).addScaledVector(UP, -height / 2);
    const end = (way: number) =>
      view.picker.project(floor.clone().addScaledVector(lengthwise(spot, 0), (way * length) / 2));
    return { name: name as Slot, from: end(-1), to: end(1) };
  });
  return nearestLine(point, lines)?.name ?? null;
}

/** A hand can reach the top before its block is out. This lapses once `coming` is false. */
export function stackOnceOut(
  input: InputContext,
  block: number,
  point: Vector2,
  coming: () => boolean,
): void {
  const { session } = input;
  effect(function (this: { dispose(): void }) {
    const out = session.game.value?.held === block;
    const mine = session.canAct.value;
    if (mine && !out && coming()) return;
    this.dispose();
    const slot = mine && out && slotAt(input, point);
    if (slot) session.send({ type: "stack", slot });
  });
}
