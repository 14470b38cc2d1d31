// Binary pose frames. docs/protocol.md gives the layout.

import { PHASES } from "./protocol";

export type Phase = (typeof PHASES)[number];

/** Seven numbers for each block: a centre in cm, then a quaternion. */
export type Poses = Float32Array;
export const POSE = 7;
export const PACKED_POSE = 13;
export const NO_BLOCK = 255;
/** In place of a block's number: this entry holds the true centre of the pose before it. */
const FAR = 254;

export interface Frame {
  phase: Phase;
  inHand: number | null;
  resistance: number;
  sway: number;
  warning: boolean;
  scrape: number;
  knock: number;
  heard: number;
  clock: number;
  packed: DataView;
}

export function readFrame(data: ArrayBuffer): Frame {
  const head = new DataView(data);
  const level = (at: number) => head.getUint8(at) / 255;
  return {
    phase: PHASES[head.getUint8(0)] ?? "choose",
    inHand: head.getUint8(1) === NO_BLOCK ? null : head.getUint8(1),
    resistance: level(2),
    sway: level(3),
    warning: level(4) > 0,
    scrape: level(5),
    knock: level(6),
    heard: head.getUint16(7, true),
    clock: head.getUint16(9, true),
    packed: new DataView(data, 11),
  };
}

export function unpackPoses(packed: DataView, into: Poses): void {
  let start = into.length;
  for (let at = 0; at + PACKED_POSE <= packed.byteLength; at += PACKED_POSE) {
    const block = packed.getUint8(at);
    if (block !== FAR) start = block * POSE;
    if (start >= into.length) continue;
    if (block === FAR) {
      const centre = [1, 5, 9].map((offset) => packed.getInt32(at + offset, true) / 200);
      into.set(centre, start);
      continue;
    }
    const part = (index: number) => packed.getInt16(at + 1 + 2 * index, true);
    const [x, y, z] = [part(3) / 32767, part(4) / 32767, part(5) / 32767];
    const w = Math.sqrt(Math.max(0, 1 - x * x - y * y - z * z));
    into.set([part(0) / 200, part(1) / 200, part(2) / 200, x, y, z, w], start);
  }
}
