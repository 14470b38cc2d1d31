import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { words } from "../../../../i18n/words";
import { headline, trapOf } from "../../../../presenters/turnText";
import type { Countdown } from "../../../../protocol/types";
import { hasWon } from "../../../../state/turn";
import { BlockPicture } from "../../../components/pictures";
import type { InGame } from "../common/props";

/** Whose turn it is and what is asked of them. */
export function Prompt({ session, room, game }: InGame) {
  const [title, asked] = headline(session, room, game);
  const trap = room.stage === "play" && trapOf(room, game);
  const ended = hasWon(session, game) ? "won" : "fallen";
  const mood = game.loser !== null ? ended : session.myTurn.value ? "mine" : "";
  return (
    <header class={`prompt ${mood}`}>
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
