// Small facts read from what the server has said.

import type { Feel, TableEvent } from "../protocol/parts";
import type { GameView, Measures } from "../protocol/types";
import type { Session } from "./session";

/** Is the winner at this screen? */
export const hasWon = (session: Session, game: GameView): boolean =>
  session.mySeats.value.includes(game.winner ?? -1);

/** A block's place as the notation writes it, in capitals: "4A". */
export function placeOf(game: GameView, block: number): string {
  const level = game.layout.findIndex((slots) => slots.includes(block));
  return `${level + 1}${"ABC"[game.layout[level]?.indexOf(block) ?? 0]}`;
}

export function feelOf(resistance: number, { snug_from, tight_from }: Measures): Feel {
  return resistance < snug_from ? "loose" : resistance > tight_from ? "tight" : "snug";
}

/** The face of the action block that this event stacked, if it did. */
export function actionOf(game: GameView, event: TableEvent) {
  if (event.type !== "moved" || event.parsed.kind !== "stack") return undefined;
  const block = game.blocks[event.block ?? -1];
  return (["D", "R", "S", "W"] as const).find((face) => block?.endsWith(face));
}
