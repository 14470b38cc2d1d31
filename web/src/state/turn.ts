// Small facts read from what the server has said.

import type { Feel, TableEvent } from "../protocol/parts";
import type { GameView, Measures, RoomView } from "../protocol/types";
import type { Session } from "./session";

/** A seat with its team mates. */
export const sideOf = ({ teams }: GameView, seat: number | null): number[] =>
  seat === null ? [] : [...(teams.find((side) => side.includes(seat)) ?? [seat])].sort();

/** Is a winner at this screen? */
export const hasWon = (session: Session, game: GameView): boolean =>
  !session.room.value?.format.cooperative &&
  sideOf(game, game.winner).some((seat) => session.mySeats.value.includes(seat));

/** The player on turn has no safe match, and the tower still stands. */
export const isTrap = ({ game, stage, format }: RoomView): boolean =>
  stage === "play" &&
  !format.cooperative &&
  game?.loser === null &&
  game.trapped &&
  game.players > 1;

/** A block's take in the notation, which is for the host and never for a player to read. */
export function placeOf(game: Pick<GameView, "layout">, block: number): string {
  const level = game.layout.findIndex((slots) => slots.includes(block));
  return `${level + 1}${"ABC"[game.layout[level]?.indexOf(block) ?? 0]}`;
}

export function feelOf(resistance: number, { snug_from, tight_from }: Measures): Feel {
  return resistance < snug_from ? "loose" : resistance > tight_from ? "tight" : "snug";
}

export type TestResult = Feel | "fatal";

/** What is shown of each block tested. One that its level cannot spare is never called loose. */
export const testResults = (
  game: Pick<GameView, "fatal"> & Partial<Pick<GameView, "feels">>,
): Record<number, TestResult> =>
  Object.fromEntries(
    Object.entries(game.feels ?? {}).map(([block, feel]) => [
      block,
      game.fatal.includes(Number(block)) ? "fatal" : feel,
    ]),
  );

/** The face of the action block that this event stacked, if it did. */
export function actionOf(game: GameView, event: TableEvent) {
  if (event.type !== "moved" || event.parsed.kind !== "stack") return undefined;
  const block = game.blocks[event.block ?? -1];
  return (["D", "R", "S", "W"] as const).find((face) => block?.endsWith(face));
}
