// Places for labels beside the tower, so that none lies on a block or on another label.

import { Vector3 } from "three";
import { POSE } from "../protocol/poses";
import { centreOf, matrixOf } from "./poses";
import type { TowerView } from "./towerView";

export interface LabelPlace {
  block: number;
  /** The label reaches out this way from `x`. */
  side: "left" | "right";
  x: number;
  y: number;
}

/** Points along a block's four long edges. */
const OUTLINE = [-1, -0.33, 0.33, 1].flatMap((x) =>
  [-1, 1].flatMap((y) => [-1, 1].map((z) => ({ x, y, z }))),
);

type Scene = Pick<TowerView, "picker" | "poses" | "measures">;

/** Earlier blocks get the better places. */
export function besideTower({ picker, poses, measures }: Scene, blocks: number[]): LabelPlace[] {
  if (!blocks.length) return [];
  const [row, places] = [Math.max(26, picker.screen.height / 18), [] as LabelPlace[]];
  const half = new Vector3(measures.length, measures.height, measures.width).divideScalar(2);
  const corners = Array.from({ length: poses.length / POSE }, (_, block) => {
    const matrix = matrixOf(poses, block);
    return OUTLINE.map((point) =>
      picker.project(half.clone().multiply(point).applyMatrix4(matrix)),
    );
  }).flat();
  for (const block of blocks) {
    const end = picker.nearEnd(poses, block);
    const axis = picker.project(centreOf(poses, block).setX(0).setZ(0)).x;
    const side = end.x < axis ? "left" : "right";
    // The first is above the hand, which would hide it.
    let y = end.y - (places.length ? 0 : 1.6 * row);
    while (places.some((other) => other.side === side && Math.abs(other.y - y) < row)) y += row / 2;
    const near = [end, ...corners.filter((corner) => Math.abs(corner.y - y) < row)].map(
      ({ x }) => x,
    );
    places.push({
      block,
      side,
      y,
      x: side === "left" ? Math.min(...near) - 6 : Math.max(...near) + 6,
    });
  }
  return places;
}
