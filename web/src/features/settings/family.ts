// A family's way of playing: its settings and its players. It is remembered, and fits in a link.

import {
  BOT_LEVELS,
  CHARACTERS,
  HANDS,
  HOUSE_RULES,
  MAX_GAMES,
  MAX_PLAYERS,
  MAX_TEAMS,
  SEAT_COLOURS,
  TWISTS,
} from "../../protocol/constants";
import type {
  PlayerCard,
  RoomView,
  SeatOptions,
  Settings,
  Family as Stored,
} from "../../protocol/types";
import { knownBlocks, SET_NAMES } from "../../state/blockSets";
import { ME } from "../../state/progress/players";
import { fromBase64 } from "../../state/replay/clip";

export type Family = Required<Stored>;

/** With `guest`, only the bots and that guest's players: the others bring their own phones. */
export function familyAt(room: RoomView, guest?: string): Family {
  const kept = room.seats.filter((seat) => !guest || seat.bot || seat.guest === guest);
  const seats = kept.map(({ name, bot, hand, gentle, character, colour, team, player }) => {
    return { name, bot, hand, gentle, character, colour, team, ...(guest && { player }) };
  });
  const starter = room.seats[room.settings.first ?? -1];
  const first = starter ? Math.max(0, kept.indexOf(starter)) : room.settings.first;
  return { settings: { ...room.settings, first }, seats };
}

/** What a host chooses is remembered even in a game alone, which changes nothing else. */
export function familyWith(kept: Stored | null, room: RoomView, chosen: Partial<Settings>): Family {
  const { settings, seats = [] } = kept ?? { settings: { ...room.settings, first: 0 } };
  return { settings: { ...settings, ...chosen, first: settings.first }, seats };
}

/** A family's seats on this device. Each is its player's, or a namesake's, or else a guest's. */
export function seatsFor(seats: SeatOptions[], held: PlayerCard[], me: PlayerCard | null) {
  const free = new Set(held);
  const take = (fits: (player: PlayerCard) => unknown) => {
    const found = [...free].find(fits);
    if (found) free.delete(found);
    return found;
  };
  const known = seats.map((seat) => take(({ id }) => id === seat.player));
  const here = seats.map((seat, at): SeatOptions => {
    const own = known[at] ?? (!seat.bot && take(({ name }) => name && name === seat.name));
    return own
      ? { gentle: seat.gentle, team: seat.team, player: own.id }
      : { ...seat, player: null };
  });
  // Someone with no name yet is taken to be the first guest.
  const guest = here.find(({ bot, player }) => !bot && !player);
  if (guest && (!me || (!me.name && free.has(me)))) guest.player = ME.player;
  return here;
}

export const packFamily = (family: Family): string =>
  btoa(String.fromCharCode(...new TextEncoder().encode(JSON.stringify(family, withoutDefaults))))
    .replace(/\+/g, "-")
    .replace(/\//g, "_")
    .replace(/=/g, "");

const withoutDefaults = (key: string, value: unknown) =>
  (value === null && key !== "first") || (["gentle", "team"].includes(key) && !value)
    ? undefined
    : value;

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
  const games = within(settings.games, 1, MAX_GAMES) ?? 1;
  // A Party from before there were twists gets them.
  const party = games > 1 && settings.house_rules.includes("mercy");
  const { blocks, twists = party ? TWISTS : [], finale = party } = settings;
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
      games,
      blocks: Array.isArray(blocks) ? knownBlocks(blocks) : among(SET_NAMES, blocks),
      twists: TWISTS.filter((twist) => Array.isArray(twists) && twists.includes(twist)),
      finale: finale === true,
    },
    seats: seats.slice(0, MAX_PLAYERS).map((seat) => ({
      name: typeof seat?.name === "string" ? seat.name : "",
      bot: among(BOT_LEVELS, seat?.bot),
      hand: among(HANDS, seat?.hand),
      gentle: seat?.gentle === true,
      character: among(CHARACTERS, seat?.character),
      colour: among(SEAT_COLOURS, seat?.colour),
      team: within(seat?.team, 0, MAX_TEAMS) ?? 0,
    })),
  };
}
