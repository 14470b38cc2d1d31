// Where the blocks lie, unpacked from a frame or a record.

import { ENTRY_SIZE, FAR } from "./constants";

/** Seven numbers for each block: a centre in cm, then a quaternion. */
export type Poses = Float32Array;
export const POSE = 7;

export function unpackPoses(packed: DataView, into: Poses, from = 0, to = packed.byteLength): void {
  let start = into.length;
  for (let at = from; at + ENTRY_SIZE <= to; at += ENTRY_SIZE) {
    const block = packed.getUint8(at);
    if (block !== FAR) start = block * POSE;
    if (start >= into.length) continue;
    // Such an entry holds the true centre of the pose before it.
    if (block === FAR) {
      const centre = [1, 5, 9].map((offset) => packed.getInt32(at + offset, true) / 200);
      into.set(centre, start);
      continue;
    }
    // Nothing is allocated here, since a record can hold millions of poses.
    let rest = 1;
    for (let axis = 0; axis < 3; axis++) {
      const turn = packed.getInt16(at + 7 + 2 * axis, true) / 32767;
      into[start + axis] = packed.getInt16(at + 1 + 2 * axis, true) / 200;
      into[start + 3 + axis] = turn;
      rest -= turn * turn;
    }
    into[start + 6] = Math.sqrt(Math.max(0, rest));
  }
}

export function blend(from: Poses, to: Poses, part: number, into: Poses): void {
  for (let start = 0; start < into.length; start += POSE) {
    let dot = 0;
    for (let at = start + 3; at < start + POSE; at++) dot += (from[at] ?? 0) * (to[at] ?? 0);
    for (let at = start; at < start + POSE; at++) {
      // q and -q are the same turn: go the short way.
      const goal = (to[at] ?? 0) * (at >= start + 3 && dot < 0 ? -1 : 1);
      into[at] = (from[at] ?? 0) * (1 - part) + goal * part;
    }
  }
}
