import { words } from "../../../../i18n/words";
import type { RoomView } from "../../../../protocol/types";
import type { Session } from "../../../../state/session";

export function seatNotes(session: Session, room: RoomView, number: number): string {
  const [{ seats, lobby }, seat] = [words.value, room.seats[number]];
  const online = room.seats.some((other) => other.guest && other.guest !== session.guest.value);
  return [
    session.isMe(number) && seats.you,
    seat?.bot &&
      (seat.name === lobby.levels[seat.bot]
        ? seats.bot
        : `${lobby.levels[seat.bot].toLowerCase()} ${seats.bot}`),
    online && seat?.guest === room.host && seats.host,
    seat?.stand_in ? seats.standIn : !seat?.present && seats.away,
  ]
    .filter(Boolean)
    .join(" · ");
}
