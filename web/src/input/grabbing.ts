// One press on a block, from down to up: a tap, a pull, carrying it up, or lining it up on top.

import { effect, untracked } from "@preact/signals-core";
import { Vector2 } from "three";
import { words } from "../i18n/words";
import type { Slot } from "../protocol/types";
import type { Session } from "../state/session";
import type { Hit } from "../view/picking";
import { centreOf } from "../view/poses";
import type { TowerView } from "../view/towerView";
import { letterAt, overTop, slotAt, stackOnceOut } from "./carrying";
import type { InputContext } from "./context";
import { isLifting } from "./pointerPaths";
import { Prediction } from "./prediction";
import { placeTrack, pullTrack, type Track } from "./track";

export interface Grab {
  move(point: Vector2): void;
  end(): void;
  cancel(): void;
}

export interface PointerDown {
  point: Vector2;
  finger: boolean;
  /** The second half of a double click or double tap. */
  second: boolean;
}

/** A pointer at the edge of the screen has run out of room, so the pull goes on by itself. */
const [EDGE, EDGE_SPEED] = [22, 3];
/** With steady hands, a drag is meant once it has drawn a block so many cm, or gone so many pixels. */
const [MEANT_CM, MEANT_PIXELS] = [2, 48];
/** Half of a target of 44 px: points round a touch, nearest first. */
const FINGERTIP = [0, 7, 14, 22].flatMap((reach) =>
  Array.from({ length: reach ? 12 : 1 }, (_, hour) => {
    const angle = (hour * Math.PI) / 6;
    return [reach * Math.sin(angle), reach * Math.cos(angle)] as const;
  }),
);

/** Null if there is nothing here for this player to handle. */
export function grabAt(input: InputContext, { point, finger, second }: PointerDown): Grab | null {
  const { session, view } = input;
  const [game, physics] = [session.game.value, session.room.value?.settings.physics];
  if (!game || !session.myTurn.value || !session.hasPoses.value) return null;
  if (!physics && (second || session.phase.value === "pull")) return null;
  const hit = view.picker.pick(view.poses, point);
  if (game.held === null) {
    const meant = (finger && matchNear(view, point, game.matches)) || hit;
    if (meant && session.torch.lit.value?.includes(meant.block) === false) {
      shineAt(input, point);
      return { move: (to) => shineAt(input, to), end() {}, cancel() {} };
    }
    return meant && new BlockGrab(input, meant, point, finger);
  }
  if (hit?.block === game.held) {
    if (session.phase.value === "place") return new BlockGrab(input, hit, point, finger);
    if (!letterAt(input, point)) return null;
  }
  const slots = Object.keys(game.spots) as Slot[];
  const slotUnder = (at: Vector2) =>
    letterAt(input, at, finger) ??
    slots[view.picker.pick(Object.values(game.spots).flat(), at)?.block ?? -1];
  const slot = slotUnder(point);
  if (!slot || second) return null;
  let last = point;
  return {
    move: (to) => (last = to),
    cancel() {},
    end: () => void (slotUnder(last) === slot && session.send({ type: "stack", slot })),
  };
}

/** In the dark, the torch follows the pointer. */
export function shineAt({ session, view }: InputContext, point: Vector2): void {
  if (!session.torch.lit.value || !session.myTurn.value || session.game.value?.held !== null)
    return;
  const hit = view.picker.pick(view.poses, point);
  if (hit) session.shine(hit.block);
}

export function canGrab({ session, view }: InputContext, point: Vector2): boolean {
  const [game, block] = [session.game.value, view.picker.pick(view.poses, point)?.block ?? -1];
  return session.myTurn.value && (game?.held === block || !!game?.matches.includes(block));
}

/** A block's end can be smaller than a fingertip, so a near miss counts. */
export function matchNear(view: TowerView, point: Vector2, matches: number[]): Hit | undefined {
  for (const [x, y] of FINGERTIP) {
    const hit = view.picker.pick(view.poses, point.clone().add({ x, y }));
    if (hit && matches.includes(hit.block)) return hit;
  }
}

/**
 * - `pulling`: the block follows the pointer along its track. With steady hands it only seems to.
 * - `lifting`: the pointer has left for the top, and the block comes out by itself.
 * - `carrying`: the block is out, and the pointer chooses a slot.
 * - `placing`: a block that waited above the top is lined up by hand.
 */
type GrabState = "pressed" | "pulling" | "lifting" | "carrying" | "placing" | "spent";

class BlockGrab implements Grab {
  private state: GrabState = "pressed";
  private readonly session: Session;
  private readonly position: string | undefined;
  private readonly physics: boolean;
  private readonly origin: Vector2;
  private track: Track | null = null;
  private prediction: Prediction | null = null;
  private stalled = false;
  /** The pull's lowest point on the screen, and its furthest along the track in cm. */
  private lowest = 0;
  private furthest = 0;
  private readonly stopListening: () => void;
  private readonly stopWatching: () => void;

  constructor(
    private readonly input: InputContext,
    private readonly hit: Hit,
    private point: Vector2,
    private readonly finger: boolean,
  ) {
    const { session } = input;
    this.session = session;
    this.origin = point.clone();
    this.position = session.game.value?.position;
    this.physics = session.room.value?.settings.physics ?? false;
    if (this.allowed) session.touched.value = hit.block;
    if (this.allowed && session.selected.value !== null) session.selected.value = hit.block;
    this.input.view.orbit.steady = true;
    this.stopListening = session.listen({ undone: () => this.finish() });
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
    this.input.dragPoint.value = point;
    if (this.state === "pulling" && this.track) this.pull(this.track);
    if (this.state === "carrying") this.aim();
    this.predict();
  }

  end(): void {
    const { state, point } = this;
    const { session, sender, notices } = this.input;
    const { block, face, normal } = this.hit;
    const arrived = overTop(this.input, point);
    if (state === "pressed") {
      const slot = letterAt(this.input, point);
      if (!this.held) sender.press(block, face === "end" ? normal.clone().negate() : undefined);
      else if (slot) session.send({ type: "stack", slot });
      else if (this.physics) session.send({ type: "release" });
    } else if (state === "carrying" || (state === "lifting" && arrived)) {
      stackOnceOut(this.input, block, point, () => !this.physics || sender.easing.value);
    } else if (this.physics && state !== "spent") {
      sender.release();
    } else if (state === "pulling" && arrived && -this.travel.y > MEANT_PIXELS) {
      sender.press(block);
      stackOnceOut(this.input, block, point, () => true);
    } else if (state === "pulling") {
      notices.notify({ text: words.value.hand.notTaken });
    }
    this.finish();
  }

  /** The system took the touch away. The block stays where it is, to be gripped again. */
  cancel(): void {
    if (this.input.sender.active && this.state !== "pressed") this.input.sender.hold();
    this.finish();
  }

  private begin(): void {
    const { session, hit } = this;
    if (!this.allowed) {
      this.input.sender.press(hit.block);
      this.finish();
      return;
    }
    if (this.held && !this.physics) {
      this.state = "carrying";
      return;
    }
    const poses = session.motion.latest ?? this.input.view.poses;
    this.state = this.held ? "placing" : "pulling";
    this.track = this.held
      ? placeTrack(this.input.view.picker, poses, hit.block)
      : pullTrack(this.input.view.picker, poses, hit, this.travel);
    this.origin.copy(this.point);
    if (!this.held) this.input.view.markers.showTrack(this.track);
    if (this.physics) this.steer(this.track);
  }

  private pull(track: Track): void {
    const { travel } = this;
    const { sender, view } = this.input;
    const { block } = this.hit;
    const drawn = track.onScreen.dot(travel) / track.pixelsPerCm;
    if (Math.abs(drawn) > Math.abs(this.furthest)) this.furthest = drawn;
    this.lowest = Math.max(this.lowest, travel.y);
    const lifting = isLifting(travel, this.lowest, track.onScreen);
    const meant = Math.abs(this.furthest) > MEANT_CM;
    if (!this.physics) {
      const { length } = view.measures;
      const cm = Math.max(-length, Math.min(length, lifting ? this.furthest : drawn));
      view.slide({ block, by: track.along.clone().multiplyScalar(cm) });
      if (!lifting || !meant || !overTop(this.input, this.point)) return;
      this.state = "lifting";
      sender.press(block);
    } else if (lifting) {
      this.state = "lifting";
      this.endPrediction();
      const way = track.along.clone().multiplyScalar(Math.sign(this.furthest));
      sender.ease(block, meant ? way : undefined);
    }
  }

  private steer(track: Track): void {
    const travel = new Vector2();
    this.prediction = new Prediction(this.hit.block, track);
    this.input.sender.grip(this.hit.block, (seconds, stalled) => {
      if (!stalled && this.state === "pulling" && this.atEdge()) {
        const way = Math.sign(track.onScreen.dot(travel));
        this.origin.addScaledVector(
          track.onScreen,
          -way * EDGE_SPEED * track.pixelsPerCm * seconds,
        );
      }
      if (stalled) this.origin.copy(this.point).sub(travel);
      this.stalled = stalled;
      this.predict();
      return track.aim(travel.copy(this.travel));
    });
  }

  private predict(): void {
    const { prediction, track } = this;
    if (!prediction || !track || this.stalled || !this.input.sender.active) return;
    if (prediction.aim(track.aim(this.travel), performance.now()))
      this.input.view.predict(prediction);
  }

  private endPrediction(): void {
    this.prediction?.end(performance.now());
    this.prediction = null;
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
      this.input.sender.stop();
      this.leaveTower();
      this.state = "carrying";
      this.aim();
    }
  }

  private aim(): void {
    const slot = slotAt(this.input, this.point);
    const spot = slot && this.session.game.value?.spots[slot];
    this.input.aimedSlot.value = slot;
    if (spot && this.physics && this.session.phase.value === "place") {
      this.input.sender.hover(centreOf(spot, 0));
    }
  }

  private atEdge(): boolean {
    const [{ x, y }, { width, height }] = [this.point, this.input.view.picker.screen];
    return Math.min(x, y, width - x, height - y) < EDGE;
  }

  private leaveTower(): void {
    this.endPrediction();
    this.input.view.orbit.steady = false;
    this.input.view.markers.showTrack(null);
    this.input.view.slide(null);
  }

  private finish(): void {
    if (this.state === "pulling" || this.state === "placing") this.input.sender.stop();
    this.state = "spent";
    this.stopWatching();
    this.stopListening();
    this.session.touched.value = this.input.dragPoint.value = this.input.aimedSlot.value = null;
    this.leaveTower();
  }
}
