// A match between its games, and its podium.

import { nameOf } from "../../i18n/words";
import type { MatchLine, MatchView, RoomView } from "../../protocol/types";
import { Character, seatStyle } from "../../ui";
import { words } from "./words";
import "./Standings.css";

export function Standings({ room, match }: { room: RoomView; match: MatchView }) {
  const text = words.value.match;
  const finished = match.over;
  const lines = match.standings.filter(
    ({ seat, points }) => !room.seats[seat]?.vacated || (finished && points > 0),
  );
  const [first, second] = lines;
  const podium = finished ? lines.slice(0, 3) : [];
  const parted = finished && first && second?.points === first.points && second.place > 1;
  const item = ({ seat, place, points, last }: MatchLine) => {
    const player = room.seats[seat];
    return (
      player && (
        <li key={player.id} data-place={place} style={seatStyle(player)}>
          <b>{place}</b>
          <Character look={player} mood={place > 1 ? "calm" : finished ? "cheer" : "glad"} />
          <bdi class="one-line">{nameOf(room.seats, seat)}</bdi>
          {!finished && <small>+{last}</small>}
          <strong>{words.value.seats.points(points)}</strong>
        </li>
      )
    );
  };
  return (
    <>
      <h2>{finished ? text.final : text.after(match.played, room.settings.games)}</h2>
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
