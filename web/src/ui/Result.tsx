import { isNewBest } from "../game/solo";
import { hasWon } from "../game/turn";
import { words } from "../i18n/words";
import { PAINT } from "../scene/art";
import { chance } from "../scene/canvas";
import { calm } from "../scene/comfort";
import type { InGame } from "./Play";
import { Link } from "./route";
import { TakeASeat } from "./Seating";

export function Result({ session, room, game }: InGame) {
  const { result, start, turn, home } = words.value;
  const seated = session.mySeats.value.length > 0;
  const newBest = isNewBest(room);
  return (
    <>
      {(newBest || hasWon(session, game)) && !calm() && <Confetti />}
      <p class="tip">
        {newBest && <strong>{result.newBest} </strong>}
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
        <TakeASeat session={session} room={room} />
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

function Confetti() {
  const [next, paints] = [chance(90210), Object.values(PAINT)];
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: 50 }, (_, piece) => (
        <i
          key={piece}
          style={{ "--x": next(), "--late": next(), background: paints[piece % paints.length] }}
        />
      ))}
    </div>
  );
}
