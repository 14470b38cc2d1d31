import { nameOf } from "../../i18n/words";
import { MAX_PLAYERS } from "../../protocol/constants";
import type { RoomView, SeatView } from "../../protocol/types";
import { scoringOf } from "../formats/formats";
import { words as twistWords } from "../twists/words";
import { words } from "./words";

/** What a table may have kept from the last night, and its preset does not say. */
export function settingNotes(room: RoomView): string {
  const [{ tv }, { physics, timer, twists }] = [words.value, room.settings];
  const twisted = twists.length && twistWords.value.twists.chosen(twists.length);
  const notes = [
    scoringOf(room).goal(room, 0),
    twisted,
    !physics && tv.steady,
    timer && tv.timer(timer),
  ];
  return notes.filter(Boolean).join(" · ");
}

export function whoStarts({ host, seats, guests }: RoomView): string {
  const { tv } = words.value;
  if (!host || !seats.length) return tv.firstIsHost;
  const seat = seats.findIndex(({ guest }) => guest === host);
  const name = seat < 0 ? guests.find(({ guest }) => guest === host)?.name : nameOf(seats, seat);
  return tv.starts(name || tv.theHost);
}

/** The names to give gentle seats next time. Whoever is not here tonight keeps theirs. */
export function gentleAfter(before: string, seats: SeatView[]): string {
  const here = seats.map(({ name }) => name.toLowerCase());
  const gentle = seats.filter((seat) => seat.gentle).map(({ name }) => name);
  const away = before.split("\n").filter((name) => !here.includes(name.toLowerCase()));
  return [...gentle, ...away].filter(Boolean).slice(0, MAX_PLAYERS).join("\n");
}
