// Turns a pointer's travel into a block's. The scale is the same from every camera angle.

import { Vector2, Vector3 } from "three";
import type { Poses } from "../protocol/poses";
import type { Hit, Picker } from "../view/picking";
import { centreOf, lengthwise } from "../view/poses";

/** Nobody follows a line on a screen exactly: this much astray is still straight. */
const [FORGIVEN_PIXELS, FORGIVEN_SLOPE] = [12, 0.5];
const STRAY = 0.4;
/** Only the server says that a block is out, so it is drawn at least this many cm short of that. */
const STILL_IN = 0.5;

type Span = [from: number, to: number];

export class Track {
  readonly pixelsPerCm: number;
  /** The track's direction on the screen. */
  readonly onScreen: Vector2;
  private readonly across: Vector3;

  constructor(
    picker: Picker,
    readonly from: Vector3,
    readonly along: Vector3,
    /** The part of it, in cm from the tower's axis, on which a block may be drawn ahead of the server. */
    readonly span: Span,
  ) {
    this.pixelsPerCm = picker.pointerScale;
    this.onScreen = picker.onScreen(from, along);
    this.across = new Vector3(-along.z, 0, along.x);
  }

  aim(travel: Vector2): Vector3 {
    const [forward, astray] = [this.onScreen.dot(travel), this.onScreen.cross(travel)];
    const beyond = Math.abs(astray) - FORGIVEN_PIXELS - FORGIVEN_SLOPE * Math.abs(forward);
    const sideways = Math.sign(astray) * Math.max(0, beyond) * STRAY;
    return this.from
      .clone()
      .addScaledVector(this.along, forward / this.pixelsPerCm)
      .addScaledVector(this.across, sideways / this.pixelsPerCm);
  }
}

/** Lengthwise, unless the block was gripped by its side and is being drawn straight out of it. */
export function pullTrack(picker: Picker, poses: Poses, hit: Hit, travel: Vector2): Track {
  const from = centreOf(poses, hit.block);
  const { length, width } = picker.measures;
  const reach = length - STILL_IN;
  const long = new Track(picker, from, lengthwise(poses, hit.block), [-reach, reach]);
  if (hit.face !== "side") return long;
  const out = new Vector3(hit.normal.x, 0, hit.normal.z).normalize();
  const side = new Track(picker, from, out, [from.dot(out), (length + width) / 2 - STILL_IN]);
  return side.onScreen.dot(travel) > 1.1 * Math.abs(long.onScreen.dot(travel)) ? side : long;
}

/** Across the slots of the top level. */
export function placeTrack(picker: Picker, poses: Poses, block: number): Track {
  const along = lengthwise(poses, block);
  const { length } = picker.measures;
  return new Track(picker, centreOf(poses, block), new Vector3(-along.z, 0, along.x), [
    -length,
    length,
  ]);
}

export const pointOf = (event: MouseEvent): Vector2 => new Vector2(event.clientX, event.clientY);
