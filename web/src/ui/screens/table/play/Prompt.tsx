import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { words } from "../../../../i18n/words";
import { headline, trapOf } from "../../../../presenters/turnText";
import type { Countdown } from "../../../../protocol/types";
import { championsOf } from "../../../../state/match";
import { SEAT_PAINT } from "../../../../view/blockArt";
import { Character } from "../../../components/Character";
import { BlockPicture } from "../../../components/pictures";
import { usePage } from "../../../page";
import type { InGame } from "../common/props";

/** Whose turn it is and what is asked of them. */
export function Prompt({ session, room, game }: InGame) {
  const [title, asked] = headline(session, room, game);
  const trap = room.stage === "play" && trapOf(room, game);
  const { bests } = usePage();
  const { match, result } = words.value;
  const { together, games } = room.settings;
  const over = game.loser !== null;
  const beaten = !together && (session.isMe(game.loser) || game.winner === null);
  const ended = beaten && !championsOf(room).length ? "fallen" : "won";
  const number =
    over && !together
      ? (championsOf(room)[0] ?? (beaten ? game.loser : game.winner))
      : game.to_move;
  const seat = room.seats[number ?? 0];
  const mood = game.loser !== null ? ended : session.myTurn.value ? "mine" : "";
  return (
    <header class={`prompt ${mood}`} style={{ "--paint": SEAT_PAINT[seat?.colour ?? "silver"] }}>
      {over && seat && !together && (
        <Character look={seat} mood={ended === "won" ? "cheer" : "sad"} />
      )}
      <div class="grow">
        <h1 tabIndex={-1}>{title}</h1>
        <p class="asked">{asked.text}</p>
      </div>
      <div class="pictures">
        {asked.pictures.map((block) => (
          <BlockPicture key={block} block={block} />
        ))}
      </div>
      <div class="asides">
        {room.match && !over && <p class="goal">{match.game(room.match.played + 1, games)}</p>}
        {together && !over && <p class="goal">{result.goal(game.layout.length, bests.at(room))}</p>}
        {room.countdown && <CountdownLine countdown={room.countdown} since={session.updatedAt} />}
        {trap && <p class="trap">{trap}</p>}
      </div>
    </header>
  );
}

function CountdownLine({ countdown, since }: { countdown: Countdown; since: number }) {
  const now = useSignal(since);
  useEffect(() => {
    const timer = setInterval(() => (now.value = performance.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const left = Math.max(0, Math.ceil(countdown.seconds - Math.max(0, now.value - since) / 1000));
  return (
    <p class={`clock ${left <= 5 ? "urgent" : ""}`} role="timer">
      {words.value.turn[countdown.kind](left)}
    </p>
  );
}
