// Reads what the host says of bests.

import type { GameView, Progress, RoomView } from "../../protocol/types";

/** Blocks that a stand-in moved are not the player's. */
export const ownBlocks = (game: GameView): number => game.stacked - game.stood_in;

/** Of a game played alone. */
export const isGentle = ({ settings, seats }: RoomView): boolean =>
  settings.physics && Boolean(seats[0]?.gentle);

export const bestAt = ({ best }: RoomView): number =>
  best ? Math.max(best.before, best.reached) : 0;

export const isNewBest = ({ best }: RoomView): boolean =>
  best !== null && best.reached > best.before;

/** Alone, with the standard blocks and no house rules. */
export const plainBest = (progress: Progress | null, way: string): number =>
  progress?.bests.find(
    (best) =>
      best.unit === "blocks" &&
      best.way === way &&
      best.blocks === "standard" &&
      !best.house_rules.length,
  )?.amount ?? 0;

/** They sit gently at their usual table, or have so far won only on a gentle seat. */
export function playsGently(progress: Progress | null): boolean {
  if (!progress) return false;
  const { family, player, beaten, beaten_gently: gently } = progress;
  const usually = family?.seats?.some((seat) => seat.player === player.id && seat.gentle);
  return usually || (gently.length > 0 && gently.length === beaten.length);
}
