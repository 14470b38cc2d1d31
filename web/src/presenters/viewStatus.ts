// The 3D view's state as signals, for the screens that lie over it.

import { signal } from "@preact/signals-core";
import type { TowerView } from "../view/towerView";

export type ViewStatus = ReturnType<typeof watchView>;

export function watchView(view: TowerView) {
  const [working, drawn] = [signal(view.working), signal(view.drawn)];
  view.onChange = () => {
    working.value = view.working;
    drawn.value = view.drawn;
  };
  return { working, drawn };
}
