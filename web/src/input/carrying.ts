// The end of a drag that takes a block up to the top: which slot is meant, and stacking it there.

import { effect, signal } from "@preact/signals";
import { type Vector2, Vector3 } from "three";
import type { Session } from "../game/session";
import { HEIGHT, LENGTH } from "../scene/motion";
import { centreOf, lengthwise } from "../scene/picking";
import { stage } from "../scene/stage";
import { isOverTop, nearestLine } from "./gestures";

type Slot = "a" | "b" | "c";

const UP = new Vector3(0, 1, 0);
const LETTER_RADIUS = 12;

/** The slot in which letting go would stack the block. */
export const aimedSlot = signal<Slot | null>(null);

export function overTop(session: Session, point: Vector2): boolean {
  const levels = session.game.value?.layout.length ?? 0;
  const top = stage.picker.project(new Vector3(0, levels * HEIGHT, 0));
  return isOverTop(point, top, stage.orbit.pixelsPerCm);
}

export function slotAt(session: Session, point: Vector2): Slot | null {
  if (!overTop(session, point)) return null;
  const lines = Object.entries(session.game.value?.spots ?? {}).map(([name, spot]) => {
    const floor = centreOf(spot, 0).addScaledVector(UP, -HEIGHT / 2);
    const end = (way: number) =>
      stage.picker.project(floor.clone().addScaledVector(lengthwise(spot, 0), (way * LENGTH) / 2));
    const fromLetter = stage.picker.nearEnd(spot, 0).distanceTo(point);
    return { name: name as Slot, from: end(-1), to: end(1), fromLetter };
  });
  const [lettered] = lines.sort((one, other) => one.fromLetter - other.fromLetter);
  const onLetter = lettered && lettered.fromLetter < LETTER_RADIUS;
  return (onLetter ? lettered : nearestLine(point, lines))?.name ?? null;
}

/** A hand can reach the top before its block is out. This lapses once `coming` is false. */
export function stackOnceOut(
  session: Session,
  block: number,
  point: Vector2,
  coming: () => boolean,
): void {
  effect(function (this: { dispose(): void }) {
    const out = session.game.value?.held === block;
    const mine = session.myTurn.value && session.link.state.value === "open";
    if (mine && !out && coming()) return;
    this.dispose();
    const slot = mine && out && slotAt(session, point);
    if (slot) session.send({ type: "stack", slot });
  });
}
