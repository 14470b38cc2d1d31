// One press on a block, from down to up: a tap, a pull, carrying it up, or lining it up on top.

import { effect, signal, untracked } from "@preact/signals";
import { Vector2 } from "three";
import { notify } from "../game/notices";
import type { Session } from "../game/session";
import { words } from "../i18n/words";
import { LENGTH } from "../scene/motion";
import { centreOf, type Hit } from "../scene/picking";
import { stage } from "../scene/stage";
import { aimedSlot, overTop, slotAt, stackOnceOut } from "./carrying";
import { isLifting } from "./gestures";
import type { Hand } from "./hand";
import { placeTrack, pullTrack, type Track } from "./track";

/** Where this screen's pointer is while it drags a block. */
export const dragPoint = signal<Vector2 | null>(null);

export interface Grab {
  move(point: Vector2): void;
  end(): void;
  cancel(): void;
}

export interface Touch {
  point: Vector2;
  finger: boolean;
  /** The second half of a double click or double tap. */
  second: boolean;
}

/** A pointer at the edge of the screen has run out of room, so the pull goes on by itself. */
const [EDGE, EDGE_SPEED] = [22, 3];
/** With steady hands, a drag is meant once it has drawn a block so many cm, or gone so many pixels. */
const [MEANT_CM, MEANT_PIXELS] = [2, 48];
const FINGERTIP = [
  [0, 0],
  [0, -6],
  [0, 6],
  [-6, 0],
  [6, 0],
] as const;

/** Null if there is nothing here for this player to handle. */
export function grabAt(session: Session, hand: Hand, touch: Touch): Grab | null {
  const { point, finger, second } = touch;
  const [game, physics] = [session.game.value, session.room.value?.settings.physics];
  if (!game || !session.myTurn.value || !session.hasPoses.value) return null;
  if (!physics && (second || session.phase.value === "pull")) return null;
  const hit = stage.picker.pick(stage.poses, point);
  if (game.held === null) {
    const meant = (finger && matchNear(point, game.matches)) || hit;
    return meant && new BlockGrab(session, hand, meant, point, finger);
  }
  if (hit?.block === game.held) {
    return session.phase.value === "place"
      ? new BlockGrab(session, hand, hit, point, finger)
      : null;
  }
  const slots = Object.keys(game.spots) as ("a" | "b" | "c")[];
  const slotUnder = (at: Vector2) =>
    slots[stage.picker.pick(Object.values(game.spots).flat(), at)?.block ?? -1];
  const slot = slotUnder(point);
  if (!slot || second) return null;
  let last = point;
  return {
    move: (to) => (last = to),
    cancel() {},
    end: () => void (slotUnder(last) === slot && session.send({ type: "stack", slot })),
  };
}

/** A block's end can be smaller than a fingertip, so a near miss counts. */
function matchNear(point: Vector2, matches: number[]): Hit | undefined {
  for (const [x, y] of FINGERTIP) {
    const hit = stage.picker.pick(stage.poses, point.clone().add({ x, y }));
    if (hit && matches.includes(hit.block)) return hit;
  }
}

/**
 * - `pulling`: the block follows the pointer along its track. With steady hands it only seems to.
 * - `lifting`: the pointer has left for the top, and the block comes out by itself.
 * - `carrying`: the block is out, and the pointer chooses a slot.
 * - `placing`: a block that waited above the top is lined up by hand.
 */
type State = "pressed" | "pulling" | "lifting" | "carrying" | "placing" | "spent";

class BlockGrab implements Grab {
  private state: State = "pressed";
  private readonly position: string | undefined;
  private readonly physics: boolean;
  private readonly origin: Vector2;
  private track: Track | null = null;
  /** The pull's lowest point on the screen, and its furthest along the track in cm. */
  private lowest = 0;
  private furthest = 0;
  private readonly stopWatching: () => void;

  constructor(
    private readonly session: Session,
    private readonly hand: Hand,
    private readonly hit: Hit,
    private point: Vector2,
    private readonly finger: boolean,
  ) {
    this.origin = point.clone();
    this.position = session.game.value?.position;
    this.physics = session.room.value?.settings.physics ?? false;
    if (this.allowed) session.touched.value = hit.block;
    stage.orbit.steady = true;
    this.stopWatching = effect(() => {
      const moved = session.game.value?.position !== this.position;
      const mine = session.myTurn.value;
      session.phase.value;
      if (moved || !mine) untracked(() => this.follow());
    });
  }

  private get held(): boolean {
    return this.session.game.value?.held === this.hit.block;
  }

  private get allowed(): boolean {
    return this.held || (this.session.game.value?.matches.includes(this.hit.block) ?? false);
  }

  private get travel(): Vector2 {
    return this.point.clone().sub(this.origin);
  }

  move(point: Vector2): void {
    this.point = point;
    if (this.state === "pressed" && this.travel.length() >= (this.finger ? 9 : 6)) this.begin();
    if (this.state === "pressed" || this.state === "spent") return;
    dragPoint.value = point;
    if (this.state === "pulling" && this.track) this.pull(this.track);
    if (this.state === "carrying") this.aim();
  }

  end(): void {
    const { session, hand, state, point } = this;
    const { block, face, normal } = this.hit;
    const arrived = overTop(session, point);
    if (state === "pressed") {
      if (!this.held) hand.press(block, face === "end" ? normal.clone().negate() : undefined);
      else if (this.physics) session.send({ type: "release" });
    } else if (state === "carrying" || (state === "lifting" && arrived)) {
      stackOnceOut(session, block, point, () => !this.physics || hand.easing.value);
    } else if (this.physics && state !== "spent") {
      hand.release();
    } else if (state === "pulling" && arrived && -this.travel.y > MEANT_PIXELS) {
      hand.press(block);
      stackOnceOut(session, block, point, () => true);
    } else if (state === "pulling") {
      notify({ text: words.value.hand.notTaken });
    }
    this.finish();
  }

  /** The system took the touch away. The block stays where it is, to be gripped again. */
  cancel(): void {
    if (this.hand.active && this.state !== "pressed") this.hand.hold();
    this.finish();
  }

  private begin(): void {
    const { session, hit } = this;
    if (!this.allowed) {
      this.hand.press(hit.block);
      this.finish();
      return;
    }
    if (this.held && !this.physics) {
      this.state = "carrying";
      return;
    }
    const poses = session.motion.latest ?? stage.poses;
    this.state = this.held ? "placing" : "pulling";
    this.track = this.held
      ? placeTrack(stage.picker, poses, hit.block)
      : pullTrack(stage.picker, poses, hit, this.travel);
    this.origin.copy(this.point);
    if (!this.held) stage.marks.showTrack(this.track);
    if (this.physics) this.steer(this.track);
  }

  private pull(track: Track): void {
    const { session, hand, travel } = this;
    const { block } = this.hit;
    const drawn = track.onScreen.dot(travel) / track.pixelsPerCm;
    if (Math.abs(drawn) > Math.abs(this.furthest)) this.furthest = drawn;
    this.lowest = Math.max(this.lowest, travel.y);
    const lifting = isLifting(travel, this.lowest, track.onScreen);
    const meant = Math.abs(this.furthest) > MEANT_CM;
    if (!this.physics) {
      const cm = Math.max(-LENGTH, Math.min(LENGTH, lifting ? this.furthest : drawn));
      stage.slide({ block, by: track.along.clone().multiplyScalar(cm) });
      if (!lifting || !meant || !overTop(session, this.point)) return;
      this.state = "lifting";
      hand.press(block);
    } else if (lifting) {
      this.state = "lifting";
      const way = track.along.clone().multiplyScalar(Math.sign(this.furthest));
      hand.ease(block, meant ? way : undefined);
    }
  }

  private steer(track: Track): void {
    const travel = new Vector2();
    this.hand.grip(this.hit.block, (seconds, stalled) => {
      if (!stalled && this.state === "pulling" && this.atEdge()) {
        const way = Math.sign(track.onScreen.dot(travel));
        this.origin.addScaledVector(
          track.onScreen,
          -way * EDGE_SPEED * track.pixelsPerCm * seconds,
        );
      }
      if (stalled) this.origin.copy(this.point).sub(travel);
      return track.aim(travel.copy(this.travel));
    });
  }

  /** The game has moved on. The press goes with it only if its own block has come out. */
  private follow(): void {
    const { state } = this;
    const out = this.held && this.session.myTurn.value;
    if (!out || state === "pressed" || state === "placing") {
      this.finish();
    } else if (state === "carrying") {
      this.aim();
    } else if (state !== "spent") {
      this.hand.stop();
      this.leaveTower();
      this.state = "carrying";
      this.aim();
    }
  }

  private aim(): void {
    const slot = slotAt(this.session, this.point);
    const spot = slot && this.session.game.value?.spots[slot];
    aimedSlot.value = slot;
    if (spot && this.physics && this.session.phase.value === "place") {
      this.hand.hover(centreOf(spot, 0));
    }
  }

  private atEdge(): boolean {
    const [{ x, y }, { width, height }] = [this.point, stage.picker.screen];
    return Math.min(x, y, width - x, height - y) < EDGE;
  }

  private leaveTower(): void {
    stage.orbit.steady = false;
    stage.marks.showTrack(null);
    stage.slide(null);
  }

  private finish(): void {
    if (this.state === "pulling" || this.state === "placing") this.hand.stop();
    this.state = "spent";
    this.stopWatching();
    this.session.touched.value = dragPoint.value = aimedSlot.value = null;
    this.leaveTower();
  }
}
