// A family's way of playing: its settings and its players. It is remembered, and fits in a link.

import {
  BOT_LEVELS,
  CHARACTERS,
  HANDS,
  HOUSE_RULES,
  MAX_GAMES,
  MAX_PLAYERS,
  SEAT_COLOURS,
} from "../../protocol/constants";
import type { RoomView, SeatOptions, Settings } from "../../protocol/types";
import { knownBlocks, SET_NAMES } from "../../state/blockSets";
import { fromBase64 } from "../../state/replay/clip";

export interface Family {
  settings: Settings;
  seats: SeatOptions[];
}

/** With `guest`, only the bots and that guest's players: the others bring their own phones. */
export function familyAt(room: RoomView, guest?: string): Family {
  const kept = room.seats.filter((seat) => !guest || seat.bot || seat.guest === guest);
  const seats = kept.map(({ name, bot, hand, gentle, character, colour }) => {
    return { name, bot, hand, gentle, character, colour };
  });
  const starter = room.seats[room.settings.first ?? -1];
  const first = starter ? Math.max(0, kept.indexOf(starter)) : room.settings.first;
  return { settings: { ...room.settings, first }, seats };
}

/** What a host chooses is remembered even in a game alone, which changes nothing else. */
export function familyWith(kept: unknown, room: RoomView, chosen: Partial<Settings>): Family {
  const { settings, seats } = checkedFamily(kept) ?? {
    settings: { ...room.settings, first: 0 },
    seats: [],
  };
  return { settings: { ...settings, ...chosen, first: settings.first }, seats };
}

export const packFamily = (family: Family): string =>
  btoa(String.fromCharCode(...new TextEncoder().encode(JSON.stringify(family, withoutDefaults))))
    .replace(/\+/g, "-")
    .replace(/\//g, "_")
    .replace(/=/g, "");

const withoutDefaults = (key: string, value: unknown) =>
  (value === null && key !== "first") || (key === "gentle" && !value) ? undefined : value;

export function unpackFamily(packed: string): Family | null {
  try {
    const bytes = fromBase64(packed.replace(/-/g, "+").replace(/_/g, "/"));
    return checkedFamily(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return null;
  }
}

const among = <T>(known: readonly T[], value: unknown) =>
  known.find((each) => each === value) ?? null;
const within = (value: unknown, least: number, most: number) =>
  typeof value === "number" && Number.isInteger(value) && value >= least && value <= most
    ? value
    : null;

/** It comes from a link or from storage, so only what this release knows is kept. */
export function checkedFamily(given: unknown): Family | null {
  const { settings, seats } = (given ?? {}) as Partial<Family>;
  if (!settings || !Array.isArray(seats) || !Array.isArray(settings.house_rules)) return null;
  const { blocks } = settings;
  return {
    settings: {
      physics: settings.physics !== false,
      hints: settings.hints !== false,
      together: settings.together === true,
      house_rules: HOUSE_RULES.filter((rule) => settings.house_rules.includes(rule)),
      first:
        settings.first === null
          ? null
          : (within(settings.first, 0, Math.min(seats.length, MAX_PLAYERS) - 1) ?? 0),
      timer: within(settings.timer, 5, 600),
      games: within(settings.games, 1, MAX_GAMES) ?? 1,
      blocks: Array.isArray(blocks) ? knownBlocks(blocks) : among(SET_NAMES, blocks),
    },
    seats: seats.slice(0, MAX_PLAYERS).map((seat) => ({
      name: typeof seat?.name === "string" ? seat.name : "",
      bot: among(BOT_LEVELS, seat?.bot),
      hand: among(HANDS, seat?.hand),
      gentle: seat?.gentle === true,
      character: among(CHARACTERS, seat?.character),
      colour: among(SEAT_COLOURS, seat?.colour),
    })),
  };
}
