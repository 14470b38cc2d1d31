// What a game asks of this screen just now.

import type { Phase } from "../protocol/frames";
import type { GameView, RoomView } from "../protocol/types";

/** `again` is the fall in slow motion. */
export type Moment =
  "build" | "take" | "stack" | "settle" | "name" | "wait" | "fall" | "again" | "over";

/** A trial can end while its tower stands. */
export const isDecided = (game: GameView): boolean =>
  game.loser !== null || Boolean(game.trial?.attempt.verdict);

export function momentOf(room: RoomView, game: GameView, phase: Phase, myTurn: boolean): Moment {
  if (room.stage === "build") return "build";
  if (game.trial?.attempt.verdict) return "over";
  if (game.loser !== null) return phase === "over" ? "over" : "fall";
  if (!myTurn) return "wait";
  if (game.held !== null) return phase === "settle" ? "settle" : "stack";
  return game.asked.naming ? "name" : "take";
}

/** The matches that their levels can spare or, for a player who has none, all of them. */
export function bestMatches({ matches, fatal }: GameView): number[] {
  const safe = matches.filter((block) => !fatal.includes(block));
  return safe.length ? safe : matches;
}

/** Where the keyboard starts. The block in hand can be the one just stacked, for a frame or two. */
export const firstChoice = (game: GameView, ...wanted: (number | null)[]): number | undefined =>
  wanted.find((block) => block !== null && game.matches.includes(block)) ?? bestMatches(game)[0];
