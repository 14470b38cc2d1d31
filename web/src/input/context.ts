import { type Signal, signal } from "@preact/signals-core";
import type { Slot } from "../protocol/types";
import type { Notices } from "../state/notices";
import type { Session } from "../state/session";
import type { TowerView } from "../view/towerView";
import { GestureSender } from "./gestureSender";
import type { Point } from "./pointerPaths";

/** What the parts of the input work on, at one table. */
export interface InputContext {
  session: Session;
  view: TowerView;
  notices: Notices;
  sender: GestureSender;
  /** Where this screen's pointer is while it drags a block. */
  dragPoint: Signal<Point | null>;
  /** The slot in which letting go would stack the block. */
  aimedSlot: Signal<Slot | null>;
  /** From H until its answer: the key that has been pressed meanwhile, if any. */
  beforeHint?: { key?: string };
}

export function createInput(session: Session, view: TowerView, notices: Notices): InputContext {
  const sender = new GestureSender(session, view, notices);
  return { session, view, notices, sender, dragPoint: signal(null), aimedSlot: signal(null) };
}
