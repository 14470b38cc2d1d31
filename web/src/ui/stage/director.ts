// Where the camera looks while someone else moves.

import { prefersReducedMotion } from "../../platform/reducedMotion";
import type { Session } from "../../state/session";
import type { Orbit } from "../../view/orbit";
import { centreOf } from "../../view/poses";

/** In ms: how long the camera is left to a person who has moved it. */
const GIVES_WAY = 15_000;
/** In cm: how far a block is drawn before its way is plain. */
const UNDER_WAY = 0.7;

export class Director {
  private pull: { block: number; x: number; z: number } | null = null;

  constructor(
    private readonly session: Session,
    private readonly orbit: Orbit,
  ) {}

  /** The block to be close on. Between tests it stays, or the camera would pump in and out. */
  subject(): number | null {
    const { session } = this;
    const [game, felt] = [session.game.value, session.lastFelt.value];
    const block = session.inHand.value ?? (felt !== null && game?.feels[felt] ? felt : null);
    return this.free && game?.held === null && game.loser === null ? block : null;
  }

  /** At each frame: go round if the block is leaving on the far side. */
  followPull(): void {
    const [block, poses] = [this.subject(), this.session.motion.latest];
    if (block === null || !poses || this.session.phase.value !== "pull") {
      this.pull = null;
      return;
    }
    const { x, z } = centreOf(poses, block);
    if (this.pull?.block !== block) this.pull = { block, x, z };
    const [dx, dz] = [x - this.pull.x, z - this.pull.z];
    if (Math.hypot(dx, dz) > UNDER_WAY) this.orbit.meet(dx, dz);
  }

  private get free(): boolean {
    const { myTurn, room } = this.session;
    const handled = performance.now() - this.orbit.handledAt < GIVES_WAY;
    return !myTurn.value && !room.value?.hurried && !handled && !prefersReducedMotion();
  }
}
