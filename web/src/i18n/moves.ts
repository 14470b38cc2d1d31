// A move, and what is asked of the next one, in words and pictures.

import type { GameView, ParsedMove } from "../protocol/types";
import { blockName, words } from "./words";

export interface DemandText {
  text: string;
  /** Blocks, colours alone or faces alone, as `marksOf` reads them. */
  pictures: string[];
}

export function demandOf(
  game: Pick<GameView, "blocks" | "held" | "asked" | "demand_dropped">,
): DemandText {
  const { turn } = words.value;
  const held = game.blocks[game.held ?? -1];
  const { colour, face, owed, naming } = game.asked;
  if (held) return { text: turn.stack(blockName(held)), pictures: [held] };
  if (naming) return { text: turn.name, pictures: ["W"] };
  if (game.demand_dropped) return { text: turn.dropped, pictures: [] };
  if (!colour) return { text: turn.any, pictures: [] };
  if (owed) return { text: turn.owed(colour, 3 - owed), pictures: [colour] };
  if (face) return { text: turn.either(colour, face), pictures: [colour, `-${face}`] };
  return { text: turn.colour(colour), pictures: [colour] };
}

/** Where a block lies, as the flat tower shows it. */
export function placeText({ layout }: Pick<GameView, "layout">, block: number): string {
  const level = layout.findIndex((slots) => slots.includes(block));
  return words.value.tower.place(level + 1, layout[level]?.indexOf(block) ?? 0);
}

export function moveText(name: string, { kind, slot, colour }: ParsedMove, block: string): string {
  const { news } = words.value;
  if (kind === "take") return news.took(name, blockName(block));
  return kind === "stack"
    ? news.stacked(name, slot?.toUpperCase() ?? "")
    : news.named(name, colour ?? "");
}
