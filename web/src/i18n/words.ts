// Chooses the language. Every folder in languages/ is one, and nothing else needs to know of it.

import { signal } from "@preact/signals-core";
import type { RequestError } from "../net/host";
import { seatLabel } from "./labels";
import english from "./languages/en";

export type Words = typeof english;

export const languages = Object.values(
  import.meta.glob<Words>("./languages/*/index.ts", { eager: true, import: "default" }),
);

/** In the player's language, which main.tsx sets. */
export const words = signal<Words>(english);

/** The first of these language tags that the page knows, or else English. */
export function wordsFor(wanted: readonly string[]): Words {
  for (const tag of wanted) {
    const found = languages.find((each) =>
      each.tags.includes(tag.toLowerCase().replace(/-.*/, "")),
    );
    if (found) return found;
  }
  return english;
}

export const blockName = (block: string): string =>
  words.value.block(block.charAt(0), block.charAt(1));

export const nameOf = (players: { name: string }[], seat: number): string =>
  seatLabel(players, seat, words.value);

export function explain(refusal: RequestError | string): string {
  const { errors, badMove } = words.value;
  if (typeof refusal !== "string" && refusal.move) return badMove(refusal.move);
  const code = typeof refusal === "string" ? refusal : refusal.code;
  return Object.hasOwn(errors, code) ? errors[code as keyof typeof errors] : errors.unknown;
}
