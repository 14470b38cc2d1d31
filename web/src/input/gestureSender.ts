// Sends the player's gestures at a steady 30 a second, whatever the frame rate.

import { effect, signal, untracked } from "@preact/signals-core";
import type { Vector3 } from "three";
import { words } from "../i18n/words";
import { stopAll } from "../platform/events";
import type { Notices } from "../state/notices";
import type { Session } from "../state/session";
import { centreOf, lengthwise } from "../view/poses";
import type { TowerView } from "../view/towerView";

/** Asked on each tick for the block's aim. While `stalled`, the aim must not run on. */
export type Steering = (seconds: number, stalled: boolean) => Vector3;

const EASE_SPEED = 3.5;
/** A drag unanswered for this long means a bad link. Catching up afterwards would be a jerk. */
const STALL = 600;

export class GestureSender {
  readonly easing = signal(false);
  private timer = 0;
  private steering: Steering | null = null;
  private sent: Vector3 | null = null;
  private unheard: { id: number; at: number }[] = [];
  private readonly stopWatching: () => void;

  constructor(
    private readonly session: Session,
    private readonly view: TowerView,
    private readonly notices: Notices,
  ) {
    this.stopWatching = stopAll(
      session.listen({ undone: () => this.stop() }),
      effect(() => {
        const out = session.game.value?.held !== null;
        if (!session.canAct.value || (this.easing.peek() && out)) this.stop();
      }),
      effect(() => {
        if (session.pullWarning.value) untracked(() => this.warn());
      }),
    );
  }

  get active(): boolean {
    return this.steering !== null;
  }

  close(): void {
    this.stopWatching();
    this.stop();
  }

  /** A tap pushes away from the camera, or on in the way that the block has already gone. */
  press(block: number, push?: Vector3): void {
    this.stop();
    if (!this.session.room.value?.settings.physics) {
      this.session.send({ type: "take", block });
      return;
    }
    const along = lengthwise(this.view.poses, block);
    const axis = Math.abs(along.x) > Math.abs(along.z) ? "x" : "z";
    const way = (push ?? this.wayOut(block))[axis] > 0 ? 1 : -1;
    this.session.send({ type: "tap", block, way });
  }

  grip(block: number, steering: Steering): void {
    this.stop();
    if (this.session.send({ type: "grip", block }) === null) return;
    this.steering = steering;
    let last = performance.now();
    this.timer = setInterval(() => {
      const now = performance.now();
      this.drag(Math.min(now - last, 100) / 1000);
      last = now;
    }, 1000 / 30);
  }

  /** Draw the block out at a careful pace, or stop doing so. */
  ease(block: number, way = this.wayOut(block)): void {
    if (this.easing.value) {
      this.hold();
      return;
    }
    const poses = this.session.motion.latest ?? this.view.poses;
    const aim = centreOf(poses, block);
    this.grip(block, (seconds, stalled) =>
      aim.addScaledVector(way, stalled ? 0 : EASE_SPEED * seconds),
    );
    this.easing.value = this.active;
  }

  /** Bring the held block over a place on top. */
  hover(place: Vector3): void {
    if (this.sent?.equals(place)) return;
    this.sent = place;
    this.session.send({ type: "drag", x: place.x, z: place.z }, true);
  }

  hold(): void {
    this.stop();
    this.session.send({ type: "hold" }, true);
  }

  release(): void {
    const placing = this.session.phase.value === "place";
    if (placing) this.drag(0);
    this.stop();
    this.session.send({ type: "release" }, !placing);
  }

  stop(): void {
    clearInterval(this.timer);
    this.steering = this.sent = null;
    this.unheard = [];
    this.easing.value = false;
  }

  private drag(seconds: number): void {
    const [now, heard] = [performance.now(), this.session.frame.value?.heard ?? 0];
    this.unheard = this.unheard.filter(({ id }) => ((heard - id) & 0xffff) > 0x7fff);
    const phase = this.session.phase.value;
    const stalled =
      now - (this.unheard[0]?.at ?? now) > STALL || phase === "tap" || phase === "return";
    const aim = this.steering?.(seconds, stalled);
    if (!aim || stalled || this.sent?.equals(aim)) return;
    this.sent = aim.clone();
    const round = (cm: number) => Math.round(cm * 1000) / 1000;
    const id = this.session.send({ type: "drag", x: round(aim.x), z: round(aim.z) }, true);
    if (id !== null) this.unheard.push({ id, at: now });
  }

  private wayOut(block: number): Vector3 {
    const outward = this.view.picker.outward(this.view.poses, block);
    return centreOf(this.view.poses, block).dot(outward) < -0.2 ? outward.negate() : outward;
  }

  private warn(): void {
    // Speech is slower than a finger, so easing stops by itself.
    if (this.easing.peek()) {
      this.hold();
      this.notices.complain(words.peek().hand.paused);
    } else {
      this.notices.announce(words.peek().hand.warning);
    }
  }
}
