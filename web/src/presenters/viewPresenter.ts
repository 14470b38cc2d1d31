// Keeps the 3D view in step with a session.

import { computed, effect } from "@preact/signals-core";
import { nameOf } from "../i18n/words";
import type { Session } from "../state/session";
import type { CardLayout } from "../view/objects/nameCards";
import { heapFraming, towerFraming } from "../view/orbit";
import type { PoseSource } from "../view/poses";
import type { TowerView } from "../view/towerView";

/** Returns the way to stop. */
export function presentView(session: Session, view: TowerView): () => void {
  let shown: PoseSource | null = null;
  // As text, so that the cards are painted again only when something on them has changed.
  const seating = computed(() => {
    const [room, game] = [session.room.value, session.game.value];
    if (!room || !game) return "null";
    return JSON.stringify({
      names: room.seats.slice(0, game.players).map((_, seat) => nameOf(room.seats, seat)),
      onTurn: game.loser === null ? game.to_move : game.winner,
      clockwise: game.clockwise,
      mine: session.mySeats.value[0] ?? 0,
    } satisfies CardLayout);
  });

  const fallen = computed(() => session.game.value?.loser != null);

  const stops = [
    session.listen({ frame: () => view.redraw() }),
    effect(() => {
      if (fallen.value) view.orbit.zoomOut();
    }),
    effect(() => {
      if (session.advice.value?.block != null) view.orbit.showAll();
      view.redraw();
    }),
    effect(() => {
      const [room, game] = [session.room.value, session.game.value];
      if (!room || !game || !session.hasPoses.value) return;
      const fresh = shown !== session.motion;
      if (fresh) {
        view.show(game.blocks, session.motion, session.measures.peek());
        if (room.stage === "build") view.tray.load(performance.now());
        else view.tray.putAway();
      }
      if (room.stage === "play") view.tray.lift(performance.now());
      const [phase, myTurn] = [session.phase.value, session.myTurn.value];
      const { length, height } = view.measures;
      // The camera watches the fall where it is, and only then steps back to show the heap.
      const heap = phase === "over" && session.motion.latest;
      const framing = heap ? heapFraming(heap, length) : towerFraming(game.layout.length * height);
      view.orbit.onTop = myTurn && game.held !== null;
      view.orbit.frame(framing, shown === null);
      shown = session.motion;
      const matches = room.stage === "play" ? game.matches : [];
      view.blocks.highlight(matches, myTurn && matches.length > 0);
      view.markers.mark({
        outlined:
          session.touched.value ??
          session.inHand.value ??
          session.selected.value ??
          session.advice.value?.block ??
          null,
        alarmed: session.warning.value,
        spots: phase === "carry" || phase === "place" ? Object.values(game.spots) : [],
      });
      view.redraw();
    }),
    effect(() => {
      view.nameCards.seat(JSON.parse(seating.value));
      view.redraw();
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    view.orbit.onTop = false;
  };
}
