import { BLOCK_SETS, COLOURS, MAX_BLOCKS, MIN_BLOCKS } from "../protocol/constants";
import type { Settings } from "../protocol/types";

export type SetName = keyof typeof BLOCK_SETS;
export const SET_NAMES = Object.keys(BLOCK_SETS) as SetName[];
export const FACES = [..."1234DRS"];
export const KINDS = [...FACES.flatMap((face) => COLOURS.map((colour) => colour + face)), "W"];

export const nameOfSet = (blocks: Settings["blocks"]): SetName | "own" =>
  Array.isArray(blocks) ? "own" : (SET_NAMES.find((name) => name === blocks) ?? "standard");

export function blocksOf(blocks: Settings["blocks"]): string[] {
  const name = nameOfSet(blocks);
  return name === "own" ? [...(blocks ?? [])] : BLOCK_SETS[name].split(" ");
}

export const knownBlocks = (given: unknown): string[] =>
  Array.isArray(given) ? given.filter((each) => KINDS.includes(each)) : [];

/** Why a set with so many of each kind cannot be played. */
export function faultOf(counts: number[]): "notWhole" | "tooFew" | "tooMany" | null {
  if (!counts.every((count) => Number.isInteger(count) && count >= 0)) return "notWhole";
  const total = counts.reduce((sum, count) => sum + count, 0);
  return total < MIN_BLOCKS ? "tooFew" : total > MAX_BLOCKS ? "tooMany" : null;
}
