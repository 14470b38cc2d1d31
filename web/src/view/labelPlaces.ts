// Where labels go on the screen: by what they tell of, and clear of the panels and each other.

import { MathUtils, Vector2, Vector3 } from "three";
import { POSE, type Poses } from "../protocol/poses";
import type { Slot } from "../protocol/types";
import type { Picker } from "./picking";
import { centreOf, matrixOf } from "./poses";
import type { TowerView } from "./towerView";

export type Box = Record<"left" | "right" | "top" | "bottom", number>;
export type Side = "left" | "right";
type Scene = Pick<TowerView, "picker" | "poses" | "measures">;

export interface Label {
  block: number;
  width: number;
  height: number;
  /** A hand is on the block, and would hide whatever is level with it or below. */
  gripped: boolean;
}

export interface LabelPlace {
  /** The label reaches out this way from `x`. */
  side: Side;
  x: number;
  y: number;
}

/** In pixels. A label moves as far as `OTHER_SIDE` up or down before it crosses the tower. */
const [GAP, ABOVE_THE_HAND, OTHER_SIDE, BETWEEN_LETTERS] = [8, 56, 90, 27];
const SHIFTS = Array.from({ length: 61 }, (_, step) => 6 * (step - 30));

/** Points along a block's four long edges. */
const OUTLINE = [-1, -0.33, 0.33, 1].flatMap((x) =>
  [-1, 1].flatMap((y) => [-1, 1].map((z) => ({ x, y, z }))),
);

/** The side of the tower on which a block's near end is drawn. */
export function sideOf({ picker, poses }: Scene, block: number): Side {
  const axis = picker.project(centreOf(poses, block).setX(0).setZ(0));
  return picker.nearEnd(poses, block).x < axis.x ? "left" : "right";
}

/** The nearest place beside the tower that is on the screen and under none of the `panels`. */
export function besideTower(scene: Scene, label: Label, panels: Box[]): LabelPlace {
  const { picker, poses } = scene;
  const { block, width, height, gripped } = label;
  const [end, own, corners] = [picker.nearEnd(poses, block), sideOf(scene, block), outline(scene)];
  const wanted = end.y - (gripped ? ABOVE_THE_HAND : 0);

  const placeAt = (side: Side, y: number) => {
    const [top, bottom] = [y - height / 2, y + height / 2];
    const level = corners.filter((corner) => corner.y > top - GAP && corner.y < bottom + GAP);
    const edges = [end, ...level].map(({ x }) => x);
    const beside = side === "left" ? Math.min(...edges) - GAP - width : Math.max(...edges) + GAP;
    const left = MathUtils.clamp(beside, 0, picker.screen.width - width);
    const right = left + width;
    const covered = panels.some(
      (panel) =>
        panel.left < right && panel.right > left && panel.top < bottom && panel.bottom > top,
    );
    const free = !covered && top >= 0 && bottom <= picker.screen.height;
    return { side, x: side === "left" ? right : left, y, free };
  };

  const choices = (["left", "right"] as const)
    .flatMap((side) => SHIFTS.map((shift) => ({ side, shift })))
    .filter(({ side, shift }) => !(gripped && side === own && shift > ABOVE_THE_HAND * 0.6))
    .map((each) => ({ ...each, cost: Math.abs(each.shift) + (each.side === own ? 0 : OTHER_SIDE) }))
    .sort((one, other) => one.cost - other.cost);
  const best = choices.find(({ side, shift }) => placeAt(side, wanted + shift).free);
  return placeAt(best?.side ?? own, wanted + (best?.shift ?? 0));
}

function outline({ picker, poses, measures }: Scene): Vector2[] {
  const half = new Vector3(measures.length, measures.height, measures.width).divideScalar(2);
  return Array.from({ length: poses.length / POSE }, (_, block) => {
    const matrix = matrixOf(poses, block);
    return OUTLINE.map((point) =>
      picker.project(half.clone().multiply(point).applyMatrix4(matrix)),
    );
  }).flat();
}

/** Each free slot's letter, at its near end. On a small tower they make room for each other. */
export function slotLetters(picker: Picker, spots: Record<string, number[]>) {
  const letters = Object.entries(spots).map(([slot, spot]) => ({
    slot: slot as Slot,
    at: picker.nearEnd(spot, 0, 0.2),
  }));
  const middle = letters[Math.floor(letters.length / 2)]?.at ?? new Vector2();
  for (const { at } of letters) {
    const away = at.clone().sub(middle);
    if (away.length() < BETWEEN_LETTERS) at.copy(away.setLength(BETWEEN_LETTERS).add(middle));
  }
  return letters;
}

/** How a pointer travels to draw a block so far out, towards the camera. */
export const pullPixels = (picker: Picker, poses: Poses, block: number, cm: number) =>
  picker
    .onScreen(centreOf(poses, block), picker.outward(poses, block))
    .multiplyScalar(cm * picker.pointerScale);
