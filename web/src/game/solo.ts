// Personal bests, which live in this browser.

import { recall, remember, remembered } from "../net/memory";
import type { GameView, RoomView, Update } from "../net/protocol";
import type { Session } from "./session";

/** The game, as "code round", in which a best was last beaten. */
const beatenIn = remembered("beaten", "");

export const today = (): string => new Date().toISOString().slice(0, 10);

/** Only like is compared with like: the way of playing, the house rules and the day's tower. */
export function bestKey(physics: boolean, houseRules: string[], daily: string | null): string {
  return ["best", physics ? "physics" : "steady", ...[...houseRules].sort(), daily ?? "any"].join(
    ".",
  );
}

export const bestAt = ({ settings, daily }: RoomView): number =>
  recall(bestKey(settings.physics, settings.house_rules, daily), 0);

/** Blocks that a stand-in moved are not the player's. */
export const ownBlocks = (game: GameView): number => game.stacked - game.stood_in;

export const isNewBest = (room: RoomView): boolean =>
  beatenIn.value === `${room.code} ${room.round}`;

export function noteBest(session: Session, events: Update["events"]): void {
  const [room, game] = [session.room.value, session.game.value];
  if (!room || game?.players !== 1 || !session.isMe(0) || !events.length) return;
  if (ownBlocks(game) > bestAt(room)) beatenIn.value = `${room.code} ${room.round}`;
  for (const daily of [null, room.daily]) {
    const key = bestKey(room.settings.physics, room.settings.house_rules, daily);
    remember(key, Math.max(ownBlocks(game), recall(key, 0)));
  }
}
