// What a screen can ask of the pointer and the keys.

import { ignoreSecondPresses } from "../platform/doublePress";
import { stopAll } from "../platform/events";
import type { Notices } from "../state/notices";
import type { Session } from "../state/session";
import type { TowerView } from "../view/towerView";
import { createInput, type InputContext } from "./context";
import { canGrab, grabAt, matchNear, shineAt } from "./grabbing";
import { type KeyActions, watchKeyboardUse, watchKeys } from "./keys";
import { watchPointers } from "./pointer";

export type Hands = ReturnType<typeof watchHands>;

/** What a screen sees of the input at a table. */
export type TableInput = Pick<InputContext, "sender" | "dragPoint" | "aimedSlot"> & {
  /** Returns the way to stop. */
  start(actions: KeyActions): () => void;
};

export function watchHands(view: TowerView, notices: Notices) {
  // In this order, since a second press is kept from the listeners that come after.
  const byKeyboard = watchKeyboardUse();
  ignoreSecondPresses();
  const handle = watchPointers(view);

  function atTable(session: Session): TableInput {
    const input = createInput(session, view, notices);
    const start = (actions: KeyActions) =>
      stopAll(
        watchKeys(input, actions),
        handle({
          grab: (down) => grabAt(input, down),
          canGrab: (at) => canGrab(input, at),
          hover: (at) => shineAt(input, at),
        }),
        () => input.sender.close(),
      );
    return { ...input, start };
  }

  /** Where a block can only be pressed. Returns the way to stop. */
  const onBlockPress = (matches: () => number[], press: (block: number) => void) =>
    handle({
      canGrab: (point) => matches().includes(view.picker.pick(view.poses, point)?.block ?? -1),
      grab({ point, finger, second }) {
        const hit =
          (finger && matchNear(view, point, matches())) || view.picker.pick(view.poses, point);
        let moved = false;
        if (!hit || second) return null;
        return {
          move: (to) => (moved ||= to.distanceTo(point) > 24),
          end: () => moved || press(hit.block),
          cancel() {},
        };
      },
    });

  return { byKeyboard, atTable, onBlockPress };
}
