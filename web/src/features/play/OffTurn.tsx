// What there is to do while others move.

import { useEffect } from "preact/hooks";
import { EMOJI } from "../../protocol/constants";
import type { InGame } from "../../state/session";
import { Button, usePage } from "../../ui";
import { TakeASeat } from "../seating/TakeASeat";
import { words } from "./words";

export function OffTurn(props: InGame) {
  const { session, room, game } = props;
  const { dock } = words.value;
  const company = session.hasCompany.value;
  const mine = session.mySeats.value.filter((seat) => seat < game.players);
  const soon = Math.min(...mine.map((seat) => game.waits[seat] ?? 0));
  return (
    <>
      <TakeASeat session={session} room={room} />
      {mine.length > 0 && soon > 0 && (
        <>
          <p class="tip soon">{dock.soon(soon)}</p>
          <div class="row calls">
            <Calls {...props} />
            {!company && <HurryButton {...props} />}
          </div>
        </>
      )}
      {(company || room.watchers + room.screens > 0) && (
        <div class="row emoji">
          {EMOJI.map((emoji) => (
            <Button
              key={emoji}
              class="round"
              aria-label={dock.react(emoji)}
              label={emoji}
              onClick={() => session.send({ type: "react", emoji }, true)}
            />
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
    <Button
      key={result}
      aria-pressed={made === result}
      aria-disabled={closed}
      label={calls[result]}
      onClick={() => closed || session.send({ type: "call", result })}
    />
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
    <Button
      aria-pressed={hurry.value}
      label={words.value.dock.hurry}
      onClick={() => (hurry.value = !hurry.value)}
    />
  );
}
