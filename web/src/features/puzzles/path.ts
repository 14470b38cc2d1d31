// The puzzles in the order in which they are played, and what each is called.

import type { PuzzleEntry, PuzzleList } from "../../protocol/types";
import { words } from "./words";

export const pathOf = ({ small, path }: PuzzleList) =>
  [...named(small, "s"), ...named(path, "")].map((puzzle) => ({
    ...puzzle,
    chapter: chapterOf(puzzle.name, puzzle),
  }));

const named = (puzzles: PuzzleEntry[], prefix: string) =>
  puzzles.map((puzzle, at) => ({ ...puzzle, number: at + 1, name: `${prefix}${at + 1}` }));

export const chapterOf = (name: string, { themes }: PuzzleEntry): string =>
  name.startsWith("s") ? "small" : (themes[0] ?? "");

export function titleOf(name: string): string {
  const { puzzles } = words.value;
  if (name.includes("-")) return puzzles.ofDay;
  return name.startsWith("s") ? puzzles.small(Number(name.slice(1))) : puzzles.number(Number(name));
}

/** Its name, and the idea in a sentence. */
export function chapterWords(chapter: string): string[] {
  const known: Record<string, string[]> = words.value.puzzles.themes;
  return known[chapter] ?? [chapter, ""];
}
