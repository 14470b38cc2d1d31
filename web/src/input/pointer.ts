// Sorts presses on the 3D view: one on a block grabs it, one elsewhere orbits, and two zoom.

import type { Vector2 } from "three";
import type { TowerView } from "../view/towerView";
import type { Grab, PointerDown } from "./grabbing";
import { isSecondPress, type Press } from "./pointerPaths";
import { pointOf } from "./track";

export interface GrabHandler {
  grab(touch: PointerDown): Grab | null;
  canGrab(point: Vector2): boolean;
  hover?(point: Vector2): void;
}

/** Two fingers never land at the same instant. */
const TOGETHER = 250;

/** Returns the way to set a handler, which returns the way to stop. */
export function watchPointers(view: TowerView) {
  const { canvas, orbit } = view;
  // Without one, every drag orbits.
  let handler: GrabHandler | null = null;
  const down = new Map<number, Vector2>();
  let grab: { pointer: number; at: number; from: Vector2; grab: Grab } | null = null;
  // On the whole page, since a double click can begin on a button that then goes.
  let [first, second]: [Press | null, boolean] = [null, false];
  const notePress = (event: PointerEvent) => {
    second = isSecondPress(first, pointOf(event), event.timeStamp);
    if (!second) first = { ...pointOf(event), at: event.timeStamp };
  };
  window.addEventListener("pointerdown", notePress, true);

  canvas.addEventListener("pointerdown", (event) => {
    const point = pointOf(event);
    if (grab) {
      // A second finger in the middle of a pull is a stray one.
      const moved = down.get(grab.pointer)?.distanceTo(grab.from) ?? 0;
      if (moved > 9 && event.timeStamp - grab.at > TOGETHER) return;
      grab.grab.cancel();
      grab = null;
    } else if (!down.size && event.button === 0) {
      const made = handler?.grab({ point, finger: event.pointerType !== "mouse", second });
      if (made) grab = { pointer: event.pointerId, at: event.timeStamp, from: point, grab: made };
    }
    down.set(event.pointerId, point);
    canvas.setPointerCapture(event.pointerId);
  });

  canvas.addEventListener("pointermove", (event) => {
    const [point, before] = [pointOf(event), down.get(event.pointerId)];
    if (!before) {
      if (down.size) return;
      handler?.hover?.(point);
      canvas.classList.toggle("over-block", handler?.canGrab(point) ?? false);
      return;
    }
    const other = [...down].find(([pointer]) => pointer !== event.pointerId)?.[1];
    down.set(event.pointerId, point);
    if (grab) {
      grab.grab.move(point);
      return;
    }
    if (other) {
      const spread = (finger: Vector2) => Math.max(20, finger.distanceTo(other));
      orbit.zoom(spread(point) / spread(before), (point.y + other.y) / 2);
      orbit.pan((point.y - before.y) / 2);
    } else {
      orbit.turn(point.x - before.x, point.y - before.y);
    }
    view.redraw();
  });

  for (const type of ["pointerup", "pointercancel"] as const) {
    canvas.addEventListener(type, (event) => {
      down.delete(event.pointerId);
      if (grab?.pointer !== event.pointerId) return;
      if (type === "pointerup") grab.grab.end();
      else grab.grab.cancel();
      grab = null;
    });
  }

  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      if (grab) return;
      orbit.zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.04 : 0.0012)), event.clientY);
      view.redraw();
    },
    { passive: false },
  );
  return (next: GrabHandler) => {
    handler = next;
    return () => {
      handler = null;
    };
  };
}
