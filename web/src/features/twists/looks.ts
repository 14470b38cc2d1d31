// How each twist looks: its picture, and what it does to the room and the blocks.

import type { TwistName } from "../../protocol/parts";
import type { Dressing, Finish } from "../../ui";
import dark from "./art/dark.svg?no-inline";
import die from "./art/die.svg?no-inline";
import gold from "./art/gold.svg?no-inline";
import heavy from "./art/heavy.svg?no-inline";
import hurry from "./art/hurry.svg?no-inline";
import ice from "./art/ice.svg?no-inline";
import ruin from "./art/ruin.svg?no-inline";
import wobbly from "./art/wobbly.svg?no-inline";

export interface TwistLook {
  picture: string;
  /** Washed over the room. */
  wall: string;
  table?: Dressing["table"];
  /** Of every block. */
  finish?: Finish;
  /** Of the blocks that the host has marked. */
  marked?: Finish & { name: "gold" | "iron" };
  /** The demand is shown as a roll. */
  rolls?: boolean;
}

export const LOOKS: Record<TwistName, TwistLook> = {
  ice: {
    picture: ice,
    wall: "#3f97cf",
    table: [1.1, 3.2, 16],
    finish: { colour: "#d8f4ff", share: 0.62, inlay: true },
  },
  wobbly: { picture: wobbly, wall: "#126b78" },
  heavy: {
    picture: heavy,
    wall: "#333b4a",
    table: [0.5, 1.1, 2.9],
    marked: { name: "iron", colour: "#4a5262", share: 1, inlay: true },
  },
  dark: { picture: dark, wall: "#03020a", table: [0.04, 0.06, 0.2] },
  gold: {
    picture: gold,
    wall: "#6e1428",
    marked: { name: "gold", colour: "#ffe680", share: 1, inlay: true },
  },
  hurry: { picture: hurry, wall: "#8a2a0e", table: [1.1, 0.7, 0.7] },
  die: { picture: die, wall: "#2b2f86", table: [0.1, 1.1, 1.1], rolls: true },
  ruin: {
    picture: ruin,
    wall: "#27402b",
    table: [0.55, 1.15, 1.7],
    finish: { colour: "#8d8068", share: 0.55, inlay: true },
  },
};

/** A block outside the torch. */
export const UNLIT: Finish = { colour: "#171428", share: 1, faceless: true };

/** A record may be from a newer release, with a twist that this one does not know. */
export const knownTwist = (name: string | null): TwistName | null =>
  (Object.keys(LOOKS) as TwistName[]).find((each) => each === name) ?? null;
