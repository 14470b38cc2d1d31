// A match between its games, and its podium.

import { nameOf, words } from "../../../../i18n/words";
import type { MatchLine, MatchView, RoomView } from "../../../../protocol/types";
import { SEAT_PAINT } from "../../../../view/blockArt";
import { Character } from "../../../components/Character";

export function Standings({ room, match }: { room: RoomView; match: MatchView }) {
  const text = words.value.match;
  const finished = match.played >= room.settings.games;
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
        <li key={player.id} data-place={place} style={{ "--paint": SEAT_PAINT[player.colour] }}>
          <b>{place}</b>
          <Character look={player} mood={place > 1 ? "calm" : finished ? "cheer" : "glad"} />
          <bdi>{nameOf(room.seats, seat)}</bdi>
          {!finished && <small>+{last}</small>}
          <strong>{text.points(points)}</strong>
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
