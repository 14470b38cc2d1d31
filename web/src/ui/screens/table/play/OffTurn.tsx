// What there is to do while others move.

import { useEffect } from "preact/hooks";
import { words } from "../../../../i18n/words";
import { EMOJI } from "../../../../protocol/constants";
import { turnsUntil } from "../../../../state/turn";
import { usePage } from "../../../page";
import type { InGame } from "../common/props";
import { TakeASeat } from "../common/TakeASeat";

export function OffTurn(props: InGame) {
  const { session, room, game } = props;
  const { hand, turn } = words.value;
  const company = room.seats.some((seat) => seat.guest && seat.guest !== session.guest.value);
  const mine = session.mySeats.value.filter((seat) => seat < game.players);
  const soon = Math.min(...mine.map((seat) => turnsUntil(game, seat)));
  return (
    <>
      <TakeASeat session={session} room={room} />
      {mine.length > 0 && soon > 0 && (
        <>
          <p class="tip soon">{turn.soon(soon)}</p>
          <div class="row calls">
            <Calls {...props} />
            {!company && <HurryButton {...props} />}
          </div>
        </>
      )}
      {(company || room.watchers + room.screens > 0) && (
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
      )}
    </>
  );
}

/** Never disabled, since that would drop the keyboard's focus at every take. */
function Calls({ session, room, game }: InGame) {
  const { calls } = words.value;
  const made = room.seats[session.mySeats.value[0] ?? 0]?.call;
  const closed = Boolean(made) || game.held !== null || game.asked.naming;
  return (["holds", "falls"] as const).map((result) => (
    <button
      key={result}
      type="button"
      aria-pressed={made === result}
      aria-disabled={closed}
      onClick={() => closed || session.send({ type: "call", result })}
    >
      {calls[result]}
    </button>
  ));
}

function HurryButton({ session, room }: InGame) {
  const { hurry } = usePage().preferences;
  const open = session.transport.state.value === "open";
  useEffect(() => {
    if (open && room.hurried !== hurry.value)
      session.send({ type: "hurry", on: hurry.value }, true);
  }, [open, room.hurried, hurry.value]);
  return (
    <button type="button" aria-pressed={hurry.value} onClick={() => (hurry.value = !hurry.value)}>
      {words.value.hand.hurry}
    </button>
  );
}
