// Lets a test or a benchmark read the picture: where things are drawn, and at what cost.

import { Vector2, Vector3 } from "three";
import { notify } from "./game/notices";
import { centreOf } from "./scene/picking";
import { stage } from "./scene/stage";

const { picker } = stage;

export const probe = {
  /** A block's near end, if it is in view there, and the way that it points on the screen. */
  block(block: number) {
    const { x, y } = picker.nearEnd(stage.poses, block);
    const centre = centreOf(stage.poses, block);
    const out = picker.onScreen(centre, picker.outward(stage.poses, block));
    const visible =
      picker.pick(stage.poses, new Vector2(x, y))?.block === block &&
      document.elementFromPoint(x, y) === stage.canvas;
    return { x, y, dx: out.x, dy: out.y, visible, centre: [...centre] };
  },
  point: (x: number, y: number, z: number) => [...picker.project(new Vector3(x, y, z))],
  /** Shows a notice, to see where it lies. */
  notify,
  camera: () => [...stage.orbit.camera.position],
  drawn: () => stage.drawn.value,
  drawCalls: () => stage.renderer?.info.render.calls ?? 0,
  quality: () => stage.quality.level,
};
