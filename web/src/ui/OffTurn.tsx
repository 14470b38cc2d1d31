// What there is to do while others move.

import { words } from "../i18n/words";
import type { InGame } from "./Play";

const EMOJI = ["👏", "😱", "😂", "🤞", "😎", "🐢"] as const;

export function OffTurn({ session, room }: InGame) {
  const { hand } = words.value;
  const company = room.seats.some((seat) => seat.guest && seat.guest !== session.guest.value);
  if (!company && !room.watchers) return null;
  return (
    <>
      {!session.mySeats.value.length && <p class="tip">{hand.watching}</p>}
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
