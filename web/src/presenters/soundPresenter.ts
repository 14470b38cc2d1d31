// What a table sounds like, and feels like under a finger.

import type { SoundPlayer } from "../platform/sound";
import { createVibrator } from "../platform/vibration";
import type { Session } from "../state/session";
import { actionOf, hasWon } from "../state/turn";

export function presentSound(session: Session, sound: Pick<SoundPlayer, "cue" | "contacts">): void {
  const vibrate = createVibrator();
  let warned = false;
  session.listen({
    updated({ game, stage }, before, events) {
      if (!game) return;
      const acted = events.some((event) => actionOf(game, event));
      if (acted) sound.cue("action");
      if (events.some(({ type }) => type === "fell") && hasWon(session, game)) {
        // After the crash, which would drown it.
        setTimeout(() => sound.cue("won"), 1_800);
      }
      const passed = game.to_move !== before?.game?.to_move || stage !== before.stage;
      if (passed && session.myTurn.value) setTimeout(() => sound.cue("turn"), acted ? 500 : 0);
    },
    refused: () => sound.cue("no"),
    frame({ phase, scrape, knock, resistance, warning }) {
      sound.contacts(scrape, knock, resistance);
      if (session.canAct.value && phase === "pull" && scrape > 0) vibrate(resistance, warning);
      if (session.pullWarning.value && !warned) sound.cue("warning");
      warned = session.pullWarning.value;
    },
  });
}
