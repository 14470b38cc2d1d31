// With the lights out, what this screen may show of the tower.

import { signal } from "@preact/signals-core";
import type { GameView, RoomView } from "../protocol/types";

export const levelOf = ({ layout }: GameView, block: number | null): number =>
  block === null ? -1 : layout.findIndex((slots) => slots.includes(block));

export class Torch {
  /** Where it points. Null while the lights are on. */
  readonly block = signal<number | null>(null);
  /** The blocks that can be seen. Null while the lights are on. */
  readonly lit = signal<number[] | null>(null);

  /** Points at a block, or else at the top. Gives the room with only the matches that show. */
  shine(room: RoomView, at: number | null): RoomView {
    const { game } = room;
    if (!room.torch || !game || game.loser !== null) {
      this.block.value = this.lit.value = null;
      return room;
    }
    const inTower = (layout: GameView["layout"]) => layout.flat().filter((block) => block !== null);
    const block = (levelOf(game, at) < 0 ? inTower(game.layout).pop() : at) ?? 0;
    const level = levelOf(game, block);
    const lit = inTower(game.layout.slice(Math.max(0, level - 1), level + 2));
    this.block.value = block;
    this.lit.value = game.held === null ? lit : [...lit, game.held];
    const shown = (blocks: number[]) => blocks.filter((each) => lit.includes(each));
    return { ...room, game: { ...game, matches: shown(game.matches), fatal: shown(game.fatal) } };
  }
}
