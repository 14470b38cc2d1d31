import { bestAt } from "../../state/progress/bests";
import type { InGame } from "../../state/session";
import { Countdown } from "../../ui";
import { Prompt } from "../board/Prompt";
import { scoringOf } from "../formats/formats";
import { TwistGauges } from "../twists/Gauges";
import { words as twistWords } from "../twists/words";
import { headline, trapOf } from "./turnText";
import { words } from "./words";

/** Whose turn it is and what is asked of them, or how the game has ended. */
export function TurnPrompt(props: InGame) {
  const { session, room, game } = props;
  const [scoring, { countdown }] = [scoringOf(room), room];
  const verdict = game.loser === null ? null : scoring.verdict(props);
  const [goal, trap] = [
    scoring.goal(room, bestAt(room)),
    room.stage === "play" && trapOf(room, game),
  ];
  const [ended, face] = verdict?.won ? (["won", "cheer"] as const) : (["fallen", "sad"] as const);
  return (
    <Prompt
      {...headline(props)}
      mood={verdict ? ended : session.myTurn.value ? "mine" : ""}
      seat={room.seats[verdict?.seat ?? game.to_move]}
      face={verdict?.seat == null ? undefined : face}
    >
      {goal && !verdict && <p class="goal">{goal}</p>}
      <TwistGauges {...props} />
      {countdown && (
        <Countdown
          left={() => countdown.seconds - (performance.now() - session.updatedAt) / 1000}
          say={room.offer ? twistWords.value.twists.pickIn : words.value.turn[countdown.kind]}
        />
      )}
      {trap && <p class="trap">{trap}</p>}
    </Prompt>
  );
}
