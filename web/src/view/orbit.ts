// The camera. The player turns and zooms it, and it glides to whatever framing it is given.

import { Box3, MathUtils, PerspectiveCamera, Quaternion, Vector3 } from "three";
import { prefersReducedMotion } from "../platform/reducedMotion";
import { POSE, type Poses } from "../protocol/poses";

const FIELD = 30;
const FAR_PLANE = 900;
/** Room, in cm, for a carried block above the tower and for the table below it. */
const [HEADROOM, FOOTROOM] = [5, 3.5];

/** The closest view that has room for a carried block and every slot. */
const CLOSEST_ON_TOP = 1.5;

/** A table tilts about this line, and is drawn so many times steeper, for the sofa to see it. */
const [HINGE, STEEPER] = [new Vector3(1, 0, 1).normalize(), 3];

type ScreenRect = Record<"x" | "y" | "width" | "height", number>;

/** The part of the table to keep in view, in cm. With `spill` at 1 it may pass behind the panels. */
type Framing = Record<"top" | "foot" | "width" | "x" | "z" | "spill", number>;

export const towerFraming = (height: number): Framing => ({
  top: Math.max(height, 12) + HEADROOM,
  foot: FOOTROOM,
  width: 17,
  spill: 0,
  x: 0,
  z: 0,
});

/** Close on a block at height `y`, with most of the room above it, where the tower sways. */
export function pullFraming(height: number, y: number): Framing {
  const whole = towerFraming(height);
  const span = Math.min(whole.top + whole.foot, Math.max(20, 0.72 * height));
  const top = MathUtils.clamp(y + 0.62 * span, span - whole.foot, whole.top - 2);
  return { ...whole, top, foot: span - top };
}

/** Room for a tower to come down in, whichever way it goes. */
export const fallFraming = (height: number): Framing => ({
  top: height + 6,
  foot: FOOTROOM + 0.35 * height,
  width: 1.9 * height + 8,
  spill: 1,
  x: 0,
  z: 0,
});

/** Whatever a fall has left on the table. */
export function heapFraming(poses: Poses, blockLength: number): Framing {
  const heap = new Box3(new Vector3(), new Vector3());
  for (let at = 0; at < poses.length; at += POSE) {
    const centre = new Vector3().fromArray(poses, at);
    if (centre.y > 0) heap.expandByPoint(centre);
  }
  const [size, { x, z }] = [heap.getSize(new Vector3()), heap.getCenter(new Vector3())];
  const width = MathUtils.clamp(0.85 * Math.hypot(size.x, size.z) + blockLength, 24, 70);
  return {
    top: Math.max(size.y, 12) + width / 6,
    foot: FOOTROOM + width / 8,
    width,
    x,
    z,
    spill: 0,
  };
}

export class Orbit {
  readonly camera = new PerspectiveCamera(FIELD, 1, 8, FAR_PLANE);
  azimuth = Math.PI / 4;
  /** While a block is gripped, nothing may shift under the pointer. */
  steady = false;
  /** While a block is held, a close view looks at the top. */
  onTop = false;
  /** When a person last turned or zoomed it. */
  handledAt = Number.NEGATIVE_INFINITY;
  /** Gives the slope of a table that tilts. The camera turns the other way. */
  slope: (() => number) | null = null;
  /** The scale at the tower. */
  pixelsPerCm = 1;
  private elevation = 0.32;
  private closeness = 1;
  /** Where a close view looks: -1 is the foot of the tower and 1 its top. */
  private focus = 0;
  private wanted = towerFraming(22.5);
  /** What is left of a turn that the camera makes by itself. */
  private swing = 0;
  private readonly framed = { ...this.wanted, ...this.closeUp() };
  private screen: ScreenRect = { x: 0, y: 0, width: 1, height: 1 };
  private window = this.screen;

  /** `window` is the part of the screen that panels leave free. */
  fit(screen: ScreenRect, window: ScreenRect): void {
    this.screen = screen;
    this.window = window;
  }

  frame(framing: Framing, atOnce = false): void {
    this.wanted = framing;
    if (atOnce) Object.assign(this.framed, framing, this.closeUp());
  }

  zoomOut(): void {
    this.closeness = 1;
    this.focus = 0;
  }

  /** Go to the nearest corner, from which an end of every block is in view. */
  showAll(): void {
    const quarter = Math.PI / 2;
    this.swing = (Math.floor(this.azimuth / quarter) + 0.5) * quarter - this.azimuth;
    this.zoomOut();
  }

  /** Go round to the nearest corner from which something that moves this way comes towards us. */
  meet(x: number, z: number): void {
    const goal = this.azimuth + this.swing;
    const corner = { x: Math.sign(Math.sin(goal)) || 1, z: Math.sign(Math.cos(goal)) || 1 };
    if (Math.abs(x) > Math.abs(z)) corner.x = Math.sign(x);
    else corner.z = Math.sign(z);
    const turn = Math.atan2(corner.x, corner.z) - this.azimuth;
    this.swing = MathUtils.euclideanModulo(turn + Math.PI, 2 * Math.PI) - Math.PI;
  }

  turn(right: number, down: number): void {
    this.handledAt = performance.now();
    this.swing = 0;
    this.azimuth -= right * 0.008;
    this.elevation = MathUtils.clamp(this.elevation + down * 0.005, 0.12, 1.15);
  }

  /** Zoom towards a height on the screen. */
  zoom(factor: number, y = this.window.y + this.window.height / 2): void {
    this.handledAt = performance.now();
    const before = this.closeUp().closeness;
    this.closeness = MathUtils.clamp(before * factor, 0.7, this.onTop ? CLOSEST_ON_TOP : 3);
    const aim = 1 - (2 * (y - this.window.y)) / this.window.height;
    this.look(this.focus * this.slack(before) + aim * (1 / before - 1 / this.closeness));
  }

  pan(down: number): void {
    this.look(this.focus * this.slack() + (2 * down) / this.window.height / this.closeness);
  }

  /** True while the camera is still gliding. */
  update(seconds: number): boolean {
    const { framed, camera, screen, window } = this;
    const wanted = { ...this.wanted, ...this.closeUp() };
    const sides = Object.keys(wanted) as (keyof typeof wanted)[];
    const gaps = sides.map((side) => wanted[side] - framed[side]);
    const gap = Math.max(...[...gaps, this.swing].map(Math.abs));
    if (!this.steady) {
      const part = prefersReducedMotion() || gap < 0.01 ? 1 : 1 - Math.exp(-4 * seconds);
      for (const side of sides) framed[side] = MathUtils.lerp(framed[side], wanted[side], part);
      this.azimuth += this.swing * part;
      this.swing *= 1 - part;
    }
    const span = framed.top + framed.foot;
    const across = MathUtils.lerp(window.width, screen.width, framed.spill);
    const pixelsPerCm = Math.min(window.height / span, across / framed.width);
    const reach = screen.height / pixelsPerCm / 2 / Math.tan(MathUtils.degToRad(FIELD / 2));
    this.pixelsPerCm = pixelsPerCm * framed.closeness;
    const middle = span / 2 - framed.foot + (framed.offset * span) / 2;
    const target = new Vector3(framed.x, middle, framed.z);
    camera.position
      .setFromSphericalCoords(
        reach / framed.closeness + 3,
        Math.PI / 2 - this.elevation,
        this.azimuth,
      )
      .add(target);
    camera.lookAt(target);
    if (this.slope) {
      const turn = new Quaternion().setFromAxisAngle(HINGE, STEEPER * this.slope());
      camera.applyQuaternion(turn).position.applyQuaternion(turn);
    }
    // The tallest tower is seen from further away than the usual far plane.
    camera.far = Math.max(FAR_PLANE, 2 * (reach / this.closeness + span));
    camera.setViewOffset(
      screen.width,
      screen.height,
      (screen.width - window.width) / 2 - window.x,
      (screen.height - window.height) / 2 - window.y,
      screen.width,
      screen.height,
    );
    camera.updateMatrixWorld();
    return (gap > 0 && !this.steady) || this.slope !== null;
  }

  private closeUp() {
    const closeness = this.onTop ? Math.min(this.closeness, CLOSEST_ON_TOP) : this.closeness;
    return { closeness, offset: (this.onTop ? 1 : this.focus) * this.slack(closeness) };
  }

  private slack(closeness = this.closeness): number {
    return Math.max(0, 1 - 1 / closeness);
  }

  private look(offset: number): void {
    this.focus = this.slack() ? MathUtils.clamp(offset / this.slack(), -1, 1) : 0;
    Object.assign(this.framed, this.closeUp());
  }
}
