// Binary pose frames. docs/protocol.md gives the layout.

import { NO_BLOCK, PHASES } from "./constants";

export type Phase = (typeof PHASES)[number];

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
