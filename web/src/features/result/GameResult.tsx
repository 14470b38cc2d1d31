import { addressOf } from "../../net/address";
import { prefersReducedMotion } from "../../platform/reducedMotion";
import { LADDER, PAGES } from "../../protocol/constants";
import { bestAt, isNewBest } from "../../state/progress/bests";
import type { InGame } from "../../state/session";
import { hasWon } from "../../state/turn";
import { Button, Link } from "../../ui";
import { PAINT } from "../../view/blockArt";
import { seededRandom } from "../../view/random";
import { DailyResult } from "../daily/DailyScore";
import { scoringOf } from "../formats/formats";
import { championsOf } from "../formats/match";
import { VideoButton } from "../replay/files";
import { reviewTitle } from "../review/ReviewDock";
import { standingOf } from "../seating/standing";
import { TakeASeat } from "../seating/TakeASeat";
import type { GameEnding } from "./ending";
import { PictureButton } from "./Picture";
import { Standings } from "./Standings";
import { Story } from "./Story";
import { words } from "./words";
import "./GameResult.css";

type ResultProps = InGame & { ending: GameEnding };

export function GameResult(props: ResultProps) {
  const { session, room, game } = props;
  const { result, outcome } = words.value;
  const newBest = isNewBest(room);
  const champion = championsOf(room).some((seat) => session.mySeats.value.includes(seat));
  const cheered = newBest || champion || session.isScreen || hasWon(session, game);
  return (
    <>
      {cheered && !prefersReducedMotion() && <Confetti />}
      <section
        class="card result"
        aria-label={outcome.title}
        tabIndex={session.isScreen ? undefined : 0}
      >
        {room.match && <Standings room={room} match={room.match} />}
        {room.match?.over && !session.isScreen && <PictureButton room={room} match={room.match} />}
        <DailyResult {...props} />
        {game.gave_way && <p>{result.gaveWay}</p>}
        <Story room={room} game={game} story={props.ending.story.value} />
        {!session.isScreen && (
          <Link
            to={addressOf("gameReview", room)}
            class="button quiet"
            label={reviewTitle(room.format)}
          />
        )}
        <p class="soft">
          {newBest && <strong>{result.newBest} </strong>}
          {scoringOf(room).summary(game, bestAt(room))}
        </p>
      </section>
      {session.isScreen ? <p class="tip">{outcome.goOn}</p> : <NextSteps {...props} />}
    </>
  );
}

function NextSteps({ session, room, game, ending }: ResultProps) {
  const { result, home, titles } = words.value;
  const standing = standingOf(room, session.guest.value);
  const hasSeat = standing === "seated" || session.isHost.value;
  const again = scoringOf(room).again(room);
  const rematch = () => session.send({ type: "rematch" });
  const laddered = game.players === 2 && LADDER.some((bot) => room.seats[1]?.bot === bot);
  const back: [string, string] = room.daily
    ? [PAGES.daily, titles.daily]
    : laddered
      ? [PAGES.ladder, words.value.titles.ladder]
      : [PAGES.start, home];
  return (
    <>
      {(hasSeat || standing === "waiting") && (
        <Button class="main big" data-first label={again} onClick={rematch} />
      )}
      {!hasSeat && <TakeASeat session={session} room={room} />}
      <div class="row">
        <Link to={addressOf("game", room)} label={titles.replay} />
        <VideoButton
          fall={ending.fall.value}
          caption={scoringOf(room).verdict({ session, room, game }).title}
        />
        {session.isHost.value && (
          <Button label={result.change} onClick={() => session.send({ type: "reopen" })} />
        )}
        <Link to={back[0]} label={back[1]} />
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
