export * from "../protocol/constants";
export type * from "../protocol/types";
export type { MoveMade as Moved, PlayerView as Player } from "../protocol/types";
