// What a table sounds like, and feels like under a finger.

import type { SoundPlayer } from "../../platform/sound";
import { buzz, createVibrator } from "../../platform/vibration";
import type { GameView } from "../../protocol/types";
import type { Session } from "../../state/session";
import { actionOf, hasWon, isTrap } from "../../state/turn";

type Speaker = Pick<SoundPlayer, "cue" | "tap" | "contacts" | "strain" | "breath" | "music">;

/** The share of its slots that are empty when a tower has little more to give. */
const HOLLOW = 0.45;

/** From 0 for a whole, straight tower to 1 for one with no safe match. */
function tightnessOf({ layout, lean, trapped }: GameView): number {
  const slots = layout.slice(0, -1).flat();
  const empty = slots.filter((block) => block === null).length / slots.length;
  return trapped ? 1 : Math.min(1, (0.8 * empty) / HOLLOW + 0.3 * Math.hypot(...lean));
}

export function presentSound(session: Session, speaker: Speaker): void {
  const vibrate = createVibrator();
  const sound = () => (session.silent.value ? null : speaker);
  let [warned, tension] = [false, session.tension.value];
  session.listen({
    updated(room, before, events) {
      const { game, stage } = room;
      const playing = stage === "play" && game?.loser === null && !session.silent.value;
      speaker.music(playing ? tightnessOf(game) : null);
      if (!game) return;
      for (const event of events) if (event.type === "felt") sound()?.tap(event.feel);
      const acted = events.some((event) => actionOf(game, event));
      if (acted) sound()?.cue("action");
      const verdict = game.trial?.attempt.verdict;
      if (verdict && before?.game?.trial?.attempt.verdict === null && game.loser === null)
        sound()?.cue(verdict === "won" ? "won" : "no");
      if (
        events.some(({ type }) => type === "fell") &&
        (session.isScreen || hasWon(session, game))
      ) {
        // After the crash, which would drown it.
        setTimeout(() => sound()?.cue("won"), 1_800);
      }
      const trapped = isTrap(room) && before && !isTrap(before);
      const passed = game.to_move !== before?.game?.to_move || stage !== before.stage;
      if (passed && session.myTurn.value && session.isMe(game.to_move)) buzz();
      if (trapped || (passed && (session.myTurn.value || (session.isScreen && stage === "play")))) {
        setTimeout(() => sound()?.cue(trapped ? "trap" : "turn"), acted ? 500 : 0);
      }
    },
    refused: () => sound()?.cue("no"),
    frame({ phase, scrape, knock, resistance, sway, warning }) {
      sound()?.contacts(scrape, knock, resistance);
      const now = session.tension.value;
      if (now === "hush" || now === "alarm") sound()?.strain(sway);
      if (now === "relief" && tension !== now) sound()?.breath("out");
      if (now === "hush" && tension === "calm" && phase === "pull") sound()?.breath("in");
      tension = now;
      if (session.canAct.value && phase === "pull" && scrape > 0) vibrate(resistance, warning);
      if (session.pullWarning.value && !warned) sound()?.cue("warning");
      warned = session.pullWarning.value;
    },
  });
}
