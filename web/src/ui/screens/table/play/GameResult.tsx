import { blockName, nameOf, words } from "../../../../i18n/words";
import { addressOf } from "../../../../net/address";
import { prefersReducedMotion } from "../../../../platform/reducedMotion";
import { headline } from "../../../../presenters/turnText";
import { LADDER, PAGES } from "../../../../protocol/constants";
import { bestCallers, championsOf } from "../../../../state/match";
import { counts } from "../../../../state/progress/progress";
import { standingOf } from "../../../../state/standing";
import { hasWon } from "../../../../state/turn";
import { PAINT } from "../../../../view/blockArt";
import { seededRandom } from "../../../../view/random";
import { Character } from "../../../components/Character";
import { DailyScore } from "../../../components/DailyScore";
import { Link } from "../../../components/Link";
import { VideoButton } from "../../../components/VideoButton";
import { usePage } from "../../../page";
import type { InGame } from "../common/props";
import { TakeASeat } from "../common/TakeASeat";
import type { GameEnding } from "./ending";
import { Standings } from "./Standings";

type ResultProps = InGame & { ending: GameEnding };

export function GameResult(props: ResultProps) {
  const { session, room, game } = props;
  const { bests, progress } = usePage();
  const first = room.daily && progress.isFirstTry(room) ? progress.firstTry(room.daily) : null;
  const hinted = first?.hinted;
  const { result, turn, tv, daily } = words.value;
  const newBest = bests.isNew(room);
  const champion = championsOf(room).some((seat) => session.mySeats.value.includes(seat));
  const cheered = newBest || champion || session.isScreen || hasWon(session, game);
  return (
    <>
      {cheered && !prefersReducedMotion() && <Confetti />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it */}
      <section class="card result" aria-label={result.title} tabIndex={0}>
        {room.match && <Standings room={room} match={room.match} />}
        {room.daily && counts(first) && <DailyScore day={room.daily} first={first} />}
        {room.daily && !counts(first) && session.isMe(0) && (
          <p>{hinted ? daily.hinted : daily.practice}</p>
        )}
        {game.gave_way && <p>{result.gaveWay}</p>}
        <Story {...props} />
        {!session.isScreen && (
          <Link to={addressOf("gameReview", room)} class="button quiet">
            {words.value.review.title}
          </Link>
        )}
        <p class="soft">
          {newBest && <strong>{result.newBest} </strong>}
          {room.settings.together
            ? result.goal(game.layout.length, bests.at(room))
            : turn.height(game.layout.length, game.stacked)}
        </p>
      </section>
      {session.isScreen ? <p class="tip">{tv.goOn}</p> : <NextSteps {...props} />}
    </>
  );
}

function Story({ room, ending }: ResultProps) {
  const { story, calls, replay } = words.value;
  const ended = !room.match || championsOf(room).length > 0;
  const mover = (seat: number, standIn: boolean) =>
    standIn ? replay.standIn(nameOf(room.seats, seat)) : nameOf(room.seats, seat);
  const lines = [
    ...ending.story.value
      .filter(({ kind }) => kind !== "trap" || !room.settings.together)
      .map(({ kind, seat, block, amount, stand_in }) => ({
        seat,
        title: story[kind].title,
        text: story[kind].text(mover(seat, stand_in), blockName(block), amount),
      })),
    ...(ended ? bestCallers(room) : []).map((seat) => ({
      seat,
      title: calls.best,
      text: calls.scored(nameOf(room.seats, seat), room.seats[seat]?.call_points ?? 0),
    })),
  ];
  return (
    <ul class="story" aria-live="polite">
      {lines.map(({ seat, title, text }) => (
        <li key={title + text}>
          {room.seats[seat] && <Character look={room.seats[seat]} mood="smug" />}
          <p>
            <strong>{title}</strong> {text}
          </p>
        </li>
      ))}
    </ul>
  );
}

function NextSteps({ session, room, game, ending }: ResultProps) {
  const { result, match, start, home } = words.value;
  const standing = standingOf(room, session.guest.value);
  const hasSeat = standing === "seated" || session.isHost.value;
  const again = !room.match ? result.again : championsOf(room).length ? match.another : match.next;
  const laddered = game.players === 2 && LADDER.some((bot) => room.seats[1]?.bot === bot);
  const back: [string, string] = room.daily
    ? [PAGES.daily, start.daily]
    : laddered
      ? [PAGES.ladder, words.value.ladder.title]
      : [PAGES.start, home];
  return (
    <>
      {(hasSeat || standing === "waiting") && (
        <button
          type="button"
          class="main big"
          data-first
          onClick={() => session.send({ type: "rematch" })}
        >
          {again}
        </button>
      )}
      {!hasSeat && <TakeASeat session={session} room={room} />}
      <div class="row">
        <Link to={addressOf("game", room)}>{start.watch}</Link>
        <VideoButton fall={ending.fall.value} caption={headline(session, room, game)[0]} />
        {session.isHost.value && (
          <button type="button" onClick={() => session.send({ type: "reopen" })}>
            {result.change}
          </button>
        )}
        <Link to={back[0]}>{back[1]}</Link>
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
