// Personal bests, which live in this browser.

import type { Signal } from "@preact/signals-core";
import type { BrowserStorage } from "../../platform/storage";
import type { GameView, RoomView, Settings } from "../../protocol/types";

export const today = (): string => new Date().toISOString().slice(0, 10);

/** Blocks that a stand-in moved are not the player's. */
export const ownBlocks = (game: GameView): number => game.stacked - game.stood_in;

type Conditions = Pick<Settings, "physics" | "house_rules">;

/** Only like is compared with like: the way of playing, the house rules and the day's tower. */
const keyOf = ({ physics, house_rules }: Conditions, daily: string | null): string =>
  ["best", physics ? "physics" : "steady", ...[...house_rules].sort(), daily ?? "any"].join(".");

export class Bests {
  /** The game, as "code round", in which a best was last beaten. */
  private readonly beatenIn: Signal<string>;

  constructor(private readonly storage: BrowserStorage) {
    this.beatenIn = storage.signal("beaten", "");
  }

  under(conditions: Conditions, daily: string | null): number {
    return this.storage.read(keyOf(conditions, daily), 0);
  }

  at({ settings, daily }: RoomView): number {
    return this.under(settings, daily);
  }

  isNew(room: RoomView): boolean {
    return this.beatenIn.value === `${room.code} ${room.round}`;
  }

  /** Only a game played alone counts. */
  note(room: RoomView, mySeats: number[]): void {
    if (room.game?.players !== 1 || !mySeats.includes(0)) return;
    const blocks = ownBlocks(room.game);
    if (blocks > this.at(room)) this.beatenIn.value = `${room.code} ${room.round}`;
    for (const daily of [null, room.daily]) {
      const best = Math.max(blocks, this.under(room.settings, daily));
      this.storage.write(keyOf(room.settings, daily), best);
    }
  }
}
