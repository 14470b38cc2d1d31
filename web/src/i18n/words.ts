// The player's language, and the words that features share. Each feature adds its own.

import { computed, signal } from "@preact/signals-core";
import { asRequestError, RequestError } from "../net/host";
import type { PlayerCard } from "../protocol/types";
import { english } from "./en";
import { norwegian } from "./nb";

export const LANGUAGES = { en: english, nb: norwegian };
export type Language = keyof typeof LANGUAGES;

/** main.tsx sets it. */
export const language = signal<Language>("en");
export const words = computed(() => LANGUAGES[language.value]);

/** A feature's words in the player's language, together with the shared ones. */
export const translate = <Own>(own: Record<Language, Own>) =>
  computed(() => ({ ...words.value, ...own[language.value] }));

/** The first of these language tags that the page knows, or else English. */
export function languageFor(wanted: readonly string[]): Language {
  const known = Object.keys(LANGUAGES) as Language[];
  const served = wanted
    .map((tag) => tag.toLowerCase().replace(/-.*/, ""))
    .flatMap((tag) => known.filter((each) => LANGUAGES[each].tags.includes(tag)));
  return served[0] ?? "en";
}

export const blockName = (block: string): string =>
  words.value.block(block.charAt(0), block.charAt(1));

const gist = (label: string) => label.normalize("NFKC").toLowerCase().replace(/\s/g, "");

/** A name that reads like another seat's, such as a typed "Player 2", is given its own seat. */
export function nameOf(players: { name: string }[], seat: number): string {
  const { player, namesake } = words.value;
  const plain = (at: number) => players[at]?.name || player(at + 1);
  const shared = players.some((_, at) => at !== seat && gist(plain(at)) === gist(plain(seat)));
  return shared && players[seat]?.name ? namesake(plain(seat), seat + 1) : plain(seat);
}

/** As in "Ann and Bo". */
export const nameOfSide = (players: { name: string }[], seats: number[]): string =>
  words.value.and(seats.map((seat) => nameOf(players, seat)));

/** A player who has typed no name goes by their character. */
export const playerName = ({ name, character }: PlayerCard): string =>
  name || words.value.characters[character];

export const namesOf = (players: { name: string }[]): string =>
  players.map((_, seat) => nameOf(players, seat)).join(", ");

/** A refusal's code, or whatever a request has thrown. */
export function explain(refusal: unknown): string {
  const { errors, badMove, damagedAt, line } = words.value;
  const { code, move, where } =
    typeof refusal === "string" ? new RequestError(refusal) : asRequestError(refusal);
  if (move) return badMove(move);
  if (where) return damagedAt(where.replace(/^line(?= \d+$)/, line));
  return Object.entries(errors).find(([known]) => known === code)?.[1] ?? errors.unknown;
}
