// Where a guest stands at a table, and what the host can do about a seat.

import { CHARACTERS, MAX_PLAYERS, SEAT_COLOURS } from "../../protocol/constants";
import type { PlayerChange, RoomView, SeatView } from "../../protocol/types";

export type GuestStanding = "seated" | "waiting" | "removed" | "full" | "free";

export const isFull = ({ seats, waiting }: RoomView): boolean =>
  [...seats, ...waiting].filter((seat) => !seat.vacated).length >= MAX_PLAYERS;

export function standingOf(room: RoomView, guest: string): GuestStanding {
  if (room.seats.some((seat) => seat.guest === guest)) return "seated";
  if (room.waiting.some((seat) => seat.guest === guest)) return "waiting";
  if (room.guests.some((each) => each.guest === guest && each.removed)) return "removed";
  return isFull(room) ? "full" : "free";
}

/** What a guest must be told of a change in their standing. */
export function newsOf(before: GuestStanding, now: GuestStanding) {
  if (before === now) return null;
  if (now === "removed" || now === "waiting" || now === "seated") return now;
  if (before === "removed") return "allowed";
  return before === "free" ? "full" : null;
}

export const canBeGiven = (seat: SeatView): boolean => seat.vacated || !(seat.bot || seat.present);

export const hasSeat = ({ seats, waiting }: RoomView, player: string): boolean =>
  [...seats, ...waiting].some((seat) => seat.player === player && !seat.vacated);

/** For a player who is made at this table, so that phones do not all bring the same one. */
export function freeLook({ seats, waiting }: RoomView): PlayerChange {
  const taken = [...seats, ...waiting];
  return {
    character: CHARACTERS.find((each) => taken.every(({ character }) => character !== each)),
    colour: SEAT_COLOURS.find((each) => taken.every(({ colour }) => colour !== each)),
  };
}
