// Personal bests, which live in this browser.

import type { Signal } from "@preact/signals-core";
import type { BrowserStorage } from "../../platform/storage";
import type { GameView, RoomView, Settings } from "../../protocol/types";
import { setKey } from "../blockSets";

/** Blocks that a stand-in moved are not the player's. */
export const ownBlocks = (game: GameView): number => game.stacked - game.stood_in;

/** Of a game played alone. */
export const isGentle = ({ settings, seats }: RoomView): boolean =>
  settings.physics && Boolean(seats[0]?.gentle);

type Conditions = Pick<Settings, "physics" | "house_rules"> & {
  gentle?: boolean;
  cooperative?: boolean;
  blocks?: Settings["blocks"];
};

const conditionsAt = (room: RoomView): Conditions => ({
  ...room.settings,
  ...room.format,
  gentle: isGentle(room),
});

/** Only like is compared with like: the way of playing, the set, the rules and the day's tower. */
const keyOf = (
  { physics, gentle, cooperative, blocks = null, house_rules }: Conditions,
  daily: string | null,
): string => {
  const way = gentle ? "gentle" : physics ? "physics" : "steady";
  return [
    cooperative ? "together" : "best",
    way,
    ...setKey(blocks),
    ...[...house_rules].sort(),
    daily ?? "any",
  ].join(".");
};

export class Bests {
  /** The game, as "code round", in which a best was last beaten. */
  private readonly beatenIn: Signal<string>;

  constructor(private readonly storage: BrowserStorage) {
    this.beatenIn = storage.signal("beaten", "");
  }

  under(conditions: Conditions, daily: string | null): number {
    return this.storage.read(keyOf(conditions, daily), 0);
  }

  at(room: RoomView): number {
    const here = room.format.cooperative ? room.best_levels : 0;
    return Math.max(here, this.under(conditionsAt(room), room.daily));
  }

  isNew(room: RoomView): boolean {
    return this.beatenIn.value === `${room.code} ${room.round}`;
  }

  /** A game played alone counts its blocks, and one built together its levels. */
  note(room: RoomView, mySeats: number[]): void {
    const { game, format } = room;
    if (!game || !(format.cooperative || (game.players === 1 && mySeats.includes(0)))) return;
    const score = format.cooperative ? game.layout.length : ownBlocks(game);
    if (score > this.at(room)) this.beatenIn.value = `${room.code} ${room.round}`;
    for (const daily of [null, room.daily]) {
      const best = Math.max(score, this.under(conditionsAt(room), daily));
      this.storage.write(keyOf(conditionsAt(room), daily), best);
    }
  }
}
