// What a twist makes the table and the blocks look like.

export interface Finish {
  /** Mixed into the block's own paint, by `share` from 0 to 1. */
  colour: string;
  share: number;
  /** Its ends keep their own paint, so that it can still be matched. */
  inlay?: boolean;
  faceless?: boolean;
}

export interface Dressing {
  /** Multiplies the wood's red, green and blue. */
  table?: [number, number, number];
  finish?(block: number): Finish | undefined;
}
