import { useEffect, useRef } from "preact/hooks";
import type { Session } from "../game/session";
import { bestAt } from "../game/solo";
import { nameOf, words } from "../i18n/words";
import type { RoomView } from "../net/protocol";
import type { InGame } from "./Play";
import { Icon } from "./pictures";

export function seatNotes(session: Session, room: RoomView, number: number): string {
  const [{ seats, lobby }, seat] = [words.value, room.seats[number]];
  const online = room.seats.some((other) => other.guest && other.guest !== session.guest.value);
  return [
    session.isMe(number) && seats.you,
    seat?.bot && `${lobby.levels[seat.bot].toLowerCase()} ${seats.bot}`,
    online && seat?.guest === room.host && seats.host,
    seat?.stand_in ? seats.standIn : !seat?.present && seats.away,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function Seats({ session, room, game }: InGame) {
  const { seats, lobby, turn, start } = words.value;
  const list = useRef<HTMLOListElement>(null);
  const direction = game.clockwise ? "clockwise" : "anticlockwise";
  const scored = room.seats.some((seat) => seat.topples > 0);
  useEffect(() => {
    list.current?.children[game.to_move]?.scrollIntoView({ block: "nearest", inline: "center" });
  }, [game.to_move]);
  if (room.seats.length === 1) {
    return (
      <p class="seats tally">
        {room.daily && <strong>{start.daily}</strong>}
        <span>{turn.height(game.layout.length, game.stacked)}</span>
        {bestAt(room) > 0 && <span>{start.best(bestAt(room))}</span>}
      </p>
    );
  }
  return (
    <section class="seats" aria-label={lobby.players}>
      <p class="direction">
        <Icon name={direction} /> <span>{seats[direction]}</span>
      </p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <ol ref={list} tabIndex={0} aria-label={lobby.players}>
        {room.seats.map((seat, number) => (
          <li
            key={number}
            class={seat.present ? "" : "away"}
            aria-current={number === game.to_move && game.loser === null}
          >
            <bdi>{nameOf(room.seats, number)}</bdi>
            <small class="notes">{seatNotes(session, room, number)}</small>
            {scored && <small class="score">{seats.score(seat.wins, seat.topples)}</small>}
          </li>
        ))}
      </ol>
      {room.watchers > 0 && <small class="watchers">{seats.watchers(room.watchers)}</small>}
      <div class="reactions" aria-live="polite">
        {session.reactions.value.map((reaction) => (
          <p key={reaction}>
            <span>{reaction.emoji}</span>
            {reaction.seat !== null && <bdi>{nameOf(room.seats, reaction.seat)}</bdi>}
          </p>
        ))}
      </div>
    </section>
  );
}
