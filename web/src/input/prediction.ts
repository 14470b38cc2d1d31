// Draws the gripped block where the pointer has it, until the server's pose has caught up.

import { MathUtils, type Vector3 } from "three";
import { POSE, type Poses } from "../protocol/poses";
import { centreOf, type PoseSource } from "../view/poses";
import type { Track } from "./track";

/** In ms: how long the server has to answer a movement, and how long a lead outlasts the grip. */
const [ANSWER, FADE] = [500, 200];

/** Adds to the server's pose the recent movement that it has yet to show, along the track alone. */
export class Prediction implements PoseSource {
  /** In cm along the track, from the tower's axis. The first was the aim `ANSWER` ms ago. */
  private aims: { at: number; cm: number }[];
  private endedAt = Number.POSITIVE_INFINITY;

  constructor(
    private readonly block: number,
    private readonly track: Pick<Track, "from" | "along" | "span">,
  ) {
    this.aims = [{ at: Number.NEGATIVE_INFINITY, cm: track.from.dot(track.along) }];
  }

  /** False if that is where it was aimed already. */
  aim(place: Vector3, now: number): boolean {
    const cm = place.dot(this.track.along);
    const moved = cm !== this.aims.at(-1)?.cm;
    if (moved) this.aims.push({ at: now, cm });
    return moved;
  }

  end(now: number): void {
    this.endedAt = Math.min(this.endedAt, now);
  }

  sample(now: number, into: Poses): boolean {
    const strength = Math.min(1, 1 - (now - this.endedAt) / FADE);
    if (strength <= 0) return false;
    while (this.aims[1] && this.aims[1].at <= now - ANSWER) this.aims.shift();
    const recent = this.aims.map(({ cm }) => cm);
    const { along, span } = this.track;
    const centre = centreOf(into, this.block);
    const real = centre.dot(along);
    const answered = MathUtils.clamp(real, Math.min(...recent), Math.max(...recent));
    const lead = (recent.at(-1) ?? answered) - answered;
    const shown = MathUtils.clamp(real + lead, Math.min(span[0], real), Math.max(span[1], real));
    centre.addScaledVector(along, (shown - real) * strength).toArray(into, this.block * POSE);
    return recent.length > 1;
  }
}
