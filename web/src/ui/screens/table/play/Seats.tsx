import { useEffect, useRef } from "preact/hooks";
import { nameOf, words } from "../../../../i18n/words";
import { isGentle } from "../../../../state/progress/bests";
import { Icon } from "../../../components/pictures";
import { usePage } from "../../../page";
import type { InGame } from "../common/props";
import { seatNotes } from "../common/seatNotes";

export function Seats({ session, room, game }: InGame) {
  const { bests } = usePage();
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
        {isGentle(room) && <span>{lobby.gentle}</span>}
        {bests.at(room) > 0 && <span>{start.best(bests.at(room))}</span>}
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
            {room.settings.physics && seat.gentle && <small class="helped">{seats.gentle}</small>}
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
