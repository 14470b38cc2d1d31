import { beatenIn } from "../game/solo";
import { words } from "../i18n/words";
import { TakeASeat } from "./Lobby";
import type { InGame } from "./Play";
import { Link } from "./route";

export function Result({ session, room, game }: InGame) {
  const { result, start, turn, home } = words.value;
  const seated = session.mySeats.value.length > 0;
  return (
    <>
      <p class="tip">
        {beatenIn.value === `${room.code} ${room.round}` && <strong>{result.newBest} </strong>}
        {turn.height(game.layout.length, game.stacked)}
      </p>
      {seated || session.isHost.value ? (
        <button
          type="button"
          class="main big"
          data-first
          onClick={() => session.send({ type: "rematch" })}
        >
          {result.again}
        </button>
      ) : (
        <TakeASeat session={session} />
      )}
      <div class="row">
        <Link to={`/t/${room.code}/games/${room.round}`}>{start.watch}</Link>
        {session.isHost.value && (
          <button type="button" onClick={() => session.send({ type: "reopen" })}>
            {result.change}
          </button>
        )}
        <Link to="/">{home}</Link>
      </div>
    </>
  );
}
