// The kind of evening that a table has chosen, and who is ahead in it.

import type { RoomView, Settings } from "../protocol/types";

export const PRESETS = {
  classic: { house_rules: [], games: 1, together: false },
  party: { house_rules: ["mercy"], games: 3, together: false },
  together: { house_rules: ["mercy"], games: 1, together: true },
} satisfies Record<string, Partial<Settings>>;

export type Preset = keyof typeof PRESETS;

export function presetOf({ house_rules, games, together }: Settings): Preset | null {
  if (together) return "together";
  if (games > 1) return house_rules.includes("mercy") ? "party" : null;
  return house_rules.length ? null : "classic";
}

/** None until a match is over. */
export function championsOf({ match, settings }: RoomView): number[] {
  if (!match || match.played < settings.games) return [];
  return match.standings.filter(({ place }) => place === 1).map(({ seat }) => seat);
}

export function bestCallers({ seats }: RoomView): number[] {
  const most = Math.max(1, ...seats.map((seat) => seat.call_points));
  return seats.flatMap((seat, number) => (seat.call_points === most ? number : []));
}
