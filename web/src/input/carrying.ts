// The end of a drag that takes a block up to the top: which slot is meant, and stacking it there.

import { effect } from "@preact/signals-core";
import { type Vector2, Vector3 } from "three";
import type { Slot } from "../protocol/parts";
import { centreOf, lengthwise } from "../view/poses";
import type { InputContext } from "./context";
import { isOverTop, nearestLine } from "./pointerPaths";

const UP = new Vector3(0, 1, 0);
const LETTER_RADIUS = 12;

export function overTop({ session, view }: InputContext, point: Vector2): boolean {
  const levels = session.game.value?.layout.length ?? 0;
  const top = view.picker.project(new Vector3(0, levels * view.measures.height, 0));
  return isOverTop(point, top, view.orbit.pixelsPerCm);
}

export function slotAt(input: InputContext, point: Vector2): Slot | null {
  if (!overTop(input, point)) return null;
  const { session, view } = input;
  const { length, height } = view.measures;
  const lines = Object.entries(session.game.value?.spots ?? {}).map(([name, spot]) => {
    const floor = centreOf(spot, 0).addScaledVector(UP, -height / 2);
    const end = (way: number) =>
      view.picker.project(floor.clone().addScaledVector(lengthwise(spot, 0), (way * length) / 2));
    const fromLetter = view.picker.nearEnd(spot, 0).distanceTo(point);
    return { name: name as Slot, from: end(-1), to: end(1), fromLetter };
  });
  const [lettered] = lines.sort((one, other) => one.fromLetter - other.fromLetter);
  const onLetter = lettered && lettered.fromLetter < LETTER_RADIUS;
  return (onLetter ? lettered : nearestLine(point, lines))?.name ?? null;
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
