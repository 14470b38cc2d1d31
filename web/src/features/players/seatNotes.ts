import type { RoomView } from "../../protocol/types";
import type { Session } from "../../state/session";
import { words } from "./words";

export function seatNotes(session: Session, room: RoomView, number: number): string {
  const { seats, notes } = words.value;
  const seat = room.seats[number];
  const online = session.hasCompany.value;
  return [
    session.isMe(number) && notes.you,
    seat?.bot &&
      (seat.name === seats.levels[seat.bot]
        ? notes.bot
        : `${seats.levels[seat.bot].toLowerCase()} ${notes.bot}`),
    online && seat?.guest === room.host && notes.host,
    seat?.stand_in ? notes.standIn : !seat?.present && seats.away,
  ]
    .filter(Boolean)
    .join(" · ");
}
