// Chooses the language. Every folder in languages/ is one, and nothing else needs to know of it.

import { computed, effect } from "@preact/signals";
import type { Refusal } from "../net/api";
import { remembered } from "../net/memory";
import { seatLabel } from "./labels";
import english from "./languages/en";

export type Words = typeof english;

export const languages = Object.values(
  import.meta.glob<Words>("./languages/*/index.ts", { eager: true, import: "default" }),
);

export const chosenLanguage = remembered("language", "");

export const words = computed((): Words => {
  for (const tag of [chosenLanguage.value, ...navigator.languages]) {
    const found = languages.find((each) =>
      each.tags.includes(tag.toLowerCase().replace(/-.*/, "")),
    );
    if (found) return found;
  }
  return english;
});

effect(() => {
  document.documentElement.lang = words.value.tags[0] ?? "en";
});

export const blockName = (block: string): string =>
  words.value.block(block.charAt(0), block.charAt(1));

export const nameOf = (players: { name: string }[], seat: number): string =>
  seatLabel(players, seat, words.value);

export function explain(refusal: Refusal | string): string {
  const { errors, badMove } = words.value;
  if (typeof refusal !== "string" && refusal.move) return badMove(refusal.move);
  const code = typeof refusal === "string" ? refusal : refusal.code;
  return Object.hasOwn(errors, code) ? errors[code as keyof typeof errors] : errors.unknown;
}
