// A match between its games, and its podium.

import { nameOf, nameOfSide } from "../../i18n/words";
import type { MatchLine, MatchView, RoomView } from "../../protocol/types";
import { Character, seatStyle } from "../../ui";
import { words } from "./words";
import "./Standings.css";

type SideLine = MatchLine & { seats: number[] };

/** A line for each side, best first. Whoever left before the end is not in it. */
export function sidesOf(room: RoomView, { standings, over }: MatchView): SideLine[] {
  const lines = standings.filter(
    ({ seat, points }) => !room.seats[seat]?.vacated || (over && points > 0),
  );
  return lines.flatMap((line) => {
    const seats = lines.filter(({ side }) => side === line.side).map(({ seat }) => seat);
    return seats[0] === line.seat ? { ...line, seats } : [];
  });
}

export function Standings({ room, match }: { room: RoomView; match: MatchView }) {
  const text = words.value.match;
  const [finished, lines] = [match.over, sidesOf(room, match)];
  const [first, second] = lines;
  const podium = finished ? lines.slice(0, 3) : [];
  const parted = finished && first && second?.points === first.points && second.place > 1;
  const namesWith = (rival: number | null) =>
    lines.find(({ seat }) => seat === rival)?.seats.map((seat) => nameOf(room.seats, seat)) ?? [];
  const item = ({ seat, seats, place, points, last, need, rival }: SideLine) => (
    <li key={room.seats[seat]?.id} data-place={place} style={seatStyle(room.seats[seat])}>
      <b>{place}</b>
      <span class="faces">
        {room.seats
          .filter((_, number) => seats.includes(number))
          .map((player) => (
            <Character
              key={player.id}
              look={player}
              mood={place > 1 ? "calm" : finished ? "cheer" : "glad"}
            />
          ))}
      </span>
      <bdi class={seats.length > 1 ? "name" : "one-line"}>{nameOfSide(room.seats, seats)}</bdi>
      {!finished && <small>+{last}</small>}
      <strong>{words.value.seats.points(points)}</strong>
      {need && <em>{text.needs[need](namesWith(rival))}</em>}
    </li>
  );
  const finale = room.settings.finale && match.played === room.settings.games - 1;
  return (
    <>
      <h2>{finished ? text.final : text.after(match.played, room.settings.games)}</h2>
      {finale && <p class="finale">{text.finale}</p>}
      {finished && <ol class="podium">{podium.map(item)}</ol>}
      {lines.length > podium.length && (
        <ol class={`standings ${lines.length > 5 ? "crowd" : ""}`}>
          {lines.slice(podium.length).map(item)}
        </ol>
      )}
      {parted && (
        <p class="soft">{first.stacked > second.stacked ? text.byBlocks : text.byLater}</p>
      )}
    </>
  );
}
