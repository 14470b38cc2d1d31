import type { Session } from "./session";

/** The table's slope at this moment, between those that the host has given. */
export function slopeAt({ room, updatedAt }: Session, now: number): number {
  const { slopes = [0], seconds_apart = 1 } = room.peek()?.tilt ?? {};
  const steps = Math.max(0, now - updatedAt) / 1000 / seconds_apart;
  const [from = 0, to = 0] = [0, 1].map((on) => slopes[(Math.floor(steps) + on) % slopes.length]);
  return from + (to - from) * (steps % 1);
}
