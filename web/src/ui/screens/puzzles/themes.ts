import { words } from "../../../i18n/words";

/** Its name, and the idea in a sentence. */
export function themeWords(theme = ""): string[] {
  const known: Record<string, string[]> = words.value.puzzles.themes;
  return known[theme] ?? [theme, ""];
}
