// Keeps the 3D scene in step with a session.

import { computed, effect, untracked } from "@preact/signals";
import { nameOf } from "../i18n/words";
import { HEIGHT, type Motion } from "../scene/motion";
import { heapShot, towerShot } from "../scene/orbit";
import type { Seating } from "../scene/places";
import { stage } from "../scene/stage";
import type { Session } from "./session";

/** Returns the way to stop. */
export function putOnStage(session: Session): () => void {
  let shown: Motion | null = null;
  // As text, so that the cards are painted again only when something on them has changed.
  const seating = computed(() => {
    const [room, game] = [session.room.value, session.game.value];
    if (!room || !game) return "null";
    return JSON.stringify({
      names: room.seats.slice(0, game.players).map((_, seat) => nameOf(room.seats, seat)),
      onTurn: game.loser === null ? game.to_move : game.winner,
      clockwise: game.clockwise,
      mine: session.mySeats.value[0] ?? 0,
    } satisfies Seating);
  });

  const fallen = computed(() => session.game.value?.loser != null);

  const stops = [
    effect(() => {
      if (fallen.value) stage.orbit.zoomOut();
    }),
    effect(() => {
      if (session.advice.value?.block != null) stage.orbit.showAll();
      stage.redraw();
    }),
    effect(() => {
      const [room, game] = [session.room.value, session.game.value];
      if (!room || !game || !session.hasPoses.value) return;
      const fresh = shown !== session.motion;
      if (fresh) {
        untracked(() => stage.show(game.blocks, session.motion));
        if (room.stage === "build") stage.tray.load(performance.now());
        else stage.tray.putAway();
      }
      if (room.stage === "play") stage.tray.lift(performance.now());
      const [phase, myTurn] = [session.phase.value, session.myTurn.value];
      // The camera watches the fall where it is, and only then steps back to show the heap.
      const heap = phase === "over" && session.motion.latest;
      const shot = heap ? heapShot(heap) : towerShot(game.layout.length * HEIGHT);
      stage.orbit.onTop = myTurn && game.held !== null;
      stage.orbit.frame(shot, shown === null);
      shown = session.motion;
      const matches = room.stage === "play" ? game.matches : [];
      stage.blocks.highlight(matches, myTurn && matches.length > 0);
      stage.marks.mark({
        outlined:
          session.touched.value ??
          session.inHand.value ??
          session.selected.value ??
          session.advice.value?.block ??
          null,
        alarmed: session.warning.value,
        spots: phase === "carry" || phase === "place" ? Object.values(game.spots) : [],
      });
      stage.redraw();
    }),
    effect(() => {
      stage.places.seat(JSON.parse(seating.value));
      stage.redraw();
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    stage.orbit.onTop = false;
  };
}
