// Lets a test or a benchmark read the picture: where things are drawn, and at what cost.

import { Vector2, Vector3 } from "three";
import { centreOf } from "./poses";
import { showSampleTower } from "./sampleTower";
import { TowerView } from "./towerView";

export const probeOf = (view: TowerView) => ({
  /** A block's near end, if it is in view there, and the way that it points on the screen. */
  block(block: number) {
    const { x, y } = view.picker.nearEnd(view.poses, block);
    const centre = centreOf(view.poses, block);
    const out = view.picker.onScreen(centre, view.picker.outward(view.poses, block));
    const visible =
      view.picker.pick(view.poses, new Vector2(x, y))?.block === block &&
      document.elementFromPoint(x, y) === view.canvas;
    return { x, y, dx: out.x, dy: out.y, visible, centre: [...centre] };
  },
  point: (x: number, y: number, z: number) => [...view.picker.project(new Vector3(x, y, z))],
  camera: () => [...view.orbit.camera.position],
  drawn: () => view.drawn,
  drawCalls: () => view.renderer?.info.render.calls ?? 0,
  quality: () => view.quality.level,
  /** Another view, of the sample tower. */
  another(canvas: HTMLCanvasElement) {
    const other = new TowerView(canvas, "fast");
    other.fit(canvas.getBoundingClientRect());
    showSampleTower(other);
    return other;
  },
});
