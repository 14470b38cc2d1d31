import { words } from "../../../../i18n/words";
import { tableAddress } from "../../../../net/address";
import { prefersReducedMotion } from "../../../../platform/reducedMotion";
import { standingOf } from "../../../../state/standing";
import { hasWon } from "../../../../state/turn";
import { PAINT } from "../../../../view/blockArt";
import { seededRandom } from "../../../../view/random";
import { Link } from "../../../components/Link";
import { usePage } from "../../../page";
import type { InGame } from "../common/props";
import { TakeASeat } from "../common/TakeASeat";

export function GameResult({ session, room, game }: InGame) {
  const { bests } = usePage();
  const { result, start, turn, home } = words.value;
  const standing = standingOf(room, session.guest.value);
  const hasSeat = standing === "seated" || session.isHost.value;
  const newBest = bests.isNew(room);
  return (
    <>
      {(newBest || hasWon(session, game)) && !prefersReducedMotion() && <Confetti />}
      {game.gave_way && <p class="tip">{result.gaveWay}</p>}
      <p class="tip">
        {newBest && <strong>{result.newBest} </strong>}
        {turn.height(game.layout.length, game.stacked)}
      </p>
      {(hasSeat || standing === "waiting") && (
        <button
          type="button"
          class="main big"
          data-first
          onClick={() => session.send({ type: "rematch" })}
        >
          {result.again}
        </button>
      )}
      {!hasSeat && <TakeASeat session={session} room={room} />}
      <div class="row">
        <Link to={tableAddress(room.code, room.round)}>{start.watch}</Link>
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
  const [next, paints] = [seededRandom(90210), Object.values(PAINT)];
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
