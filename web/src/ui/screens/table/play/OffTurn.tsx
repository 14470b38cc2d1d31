// What there is to do while others move.

import { words } from "../../../../i18n/words";
import { EMOJI } from "../../../../protocol/constants";
import type { InGame } from "../common/props";
import { TakeASeat } from "../common/TakeASeat";

export function OffTurn({ session, room }: InGame) {
  const { hand } = words.value;
  const company = room.seats.some((seat) => seat.guest && seat.guest !== session.guest.value);
  const seat = <TakeASeat session={session} room={room} />;
  if (!company && !room.watchers) return seat;
  return (
    <>
      {seat}
      <div class="row emoji">
        {EMOJI.map((emoji) => (
          <button
            key={emoji}
            type="button"
            class="round"
            aria-label={hand.react(emoji)}
            onClick={() => session.send({ type: "react", emoji }, true)}
          >
            {emoji}
          </button>
        ))}
      </div>
    </>
  );
}
