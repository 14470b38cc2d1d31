// One press on a block, from down to up: a tap, a pull, or lining it up on top.

import { signal } from "@preact/signals";
import type { Vector2 } from "three";
import type { Session } from "../game/session";
import type { Hit } from "../scene/picking";
import { stage } from "../scene/stage";
import type { Hand } from "./hand";
import { placeTrack, pullTrack, type Track } from "./track";

/** Where this screen's pointer is while it drags a block. */
export const dragPoint = signal<Vector2 | null>(null);

export interface Grab {
  move(point: Vector2): void;
  end(): void;
  cancel(): void;
}

/** A pointer at the edge of the screen has run out of room, so the pull goes on by itself. */
const [EDGE, EDGE_SPEED] = [22, 3];
const FINGERTIP = [
  [0, 0],
  [0, -6],
  [0, 6],
  [-6, 0],
  [6, 0],
] as const;

/** Null if there is nothing here for this player to handle. */
export function grabAt(session: Session, hand: Hand, point: Vector2, finger: boolean): Grab | null {
  const game = session.game.value;
  if (!game || !session.myTurn.value || !session.hasPoses.value) return null;
  const hit = stage.picker.pick(stage.poses, point);
  if (game.held === null) {
    const meant = (finger && matchNear(point, game.matches)) || hit;
    return meant && new BlockGrab(session, hand, meant, point, finger);
  }
  if (hit?.block === game.held && session.room.value?.settings.physics) {
    return session.phase.value === "place"
      ? new BlockGrab(session, hand, hit, point, finger)
      : null;
  }
  const slots = Object.keys(game.spots) as ("a" | "b" | "c")[];
  const slot = slots[stage.picker.pick(Object.values(game.spots).flat(), point)?.block ?? -1];
  if (!slot) return null;
  return { move() {}, cancel() {}, end: () => void session.send({ type: "stack", slot }) };
}

/** A block's end can be smaller than a fingertip, so a near miss counts. */
function matchNear(point: Vector2, matches: number[]): Hit | undefined {
  for (const [x, y] of FINGERTIP) {
    const hit = stage.picker.pick(stage.poses, point.clone().add({ x, y }));
    if (hit && matches.includes(hit.block)) return hit;
  }
}

class BlockGrab implements Grab {
  private state: "pressed" | "dragging" | "spent" = "pressed";
  private readonly position: string | undefined;
  private readonly origin: Vector2;

  constructor(
    private readonly session: Session,
    private readonly hand: Hand,
    private readonly hit: Hit,
    private point: Vector2,
    private readonly finger: boolean,
  ) {
    this.origin = point.clone();
    this.position = session.game.value?.position;
    if (this.allowed) session.touched.value = hit.block;
    stage.orbit.steady = true;
  }

  private get placing(): boolean {
    return this.session.game.value?.held === this.hit.block;
  }

  private get allowed(): boolean {
    return this.placing || (this.session.game.value?.matches.includes(this.hit.block) ?? false);
  }

  /** Once the block is clear it is carried up, and this press has nothing more to do with it. */
  private get current(): boolean {
    return this.session.game.value?.position === this.position;
  }

  move(point: Vector2): void {
    this.point = point;
    if (this.state === "dragging") dragPoint.value = point;
    const travel = point.clone().sub(this.origin);
    if (this.state !== "pressed" || travel.length() < (this.finger ? 9 : 6) || !this.current)
      return;
    if (!this.allowed || !this.session.room.value?.settings.physics) {
      this.state = "spent";
      this.hand.press(this.hit.block);
      return;
    }
    const poses = this.session.motion.latest ?? stage.poses;
    const track = this.placing
      ? placeTrack(stage.picker, poses, this.hit.block)
      : pullTrack(stage.picker, poses, this.hit, travel);
    this.state = "dragging";
    this.origin.copy(point);
    dragPoint.value = point;
    if (!this.placing) stage.marks.showTrack(track);
    this.steer(track);
  }

  end(): void {
    if (this.current && this.state === "dragging" && this.hand.active) {
      this.hand.release();
    } else if (this.current && this.state === "pressed") {
      const { block, face, normal } = this.hit;
      if (this.placing) this.session.send({ type: "release" });
      else this.hand.press(block, face === "end" ? normal.clone().negate() : undefined);
    }
    this.finish();
  }

  /** The system took the touch away. The block stays where it is, to be gripped again. */
  cancel(): void {
    if (this.state === "dragging") this.hand.hold();
    this.finish();
  }

  private steer(track: Track): void {
    const travel = this.origin.clone().set(0, 0);
    this.hand.grip(this.hit.block, (seconds, stalled) => {
      if (!this.current) this.finish();
      if (!stalled && !this.placing && this.atEdge()) {
        const way = Math.sign(track.onScreen.dot(travel));
        this.origin.addScaledVector(
          track.onScreen,
          -way * EDGE_SPEED * track.pixelsPerCm * seconds,
        );
      }
      if (stalled) this.origin.copy(this.point).sub(travel);
      return track.aim(travel.copy(this.point).sub(this.origin));
    });
  }

  private atEdge(): boolean {
    const [{ x, y }, { width, height }] = [this.point, stage.picker.screen];
    return Math.min(x, y, width - x, height - y) < EDGE;
  }

  private finish(): void {
    if (this.state === "dragging") this.hand.stop();
    this.state = "spent";
    this.session.touched.value = dragPoint.value = null;
    stage.orbit.steady = false;
    stage.marks.showTrack(null);
    stage.redraw();
  }
}
