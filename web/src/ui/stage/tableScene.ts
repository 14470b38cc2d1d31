// Keeps the 3D view in step with a session.

import { computed, effect } from "@preact/signals-core";
import { stopAll } from "../../platform/events";
import { prefersReducedMotion } from "../../platform/reducedMotion";
import type { GameView } from "../../protocol/types";
import { isDecided } from "../../state/moment";
import { type Session, SHAKE } from "../../state/session";
import { slopeAt } from "../../state/tilt";
import { testResults } from "../../state/turn";
import { SEAT_PAINT } from "../../view/blockArt";
import { fallFraming, heapFraming, pullFraming, towerFraming } from "../../view/orbit";
import { centreOf, type PoseSource } from "../../view/poses";
import { shakeOver } from "../../view/shake";
import type { TowerView } from "../../view/towerView";
import { Director } from "./director";

/** Returns the way to stop. */
export function showTable(session: Session, view: TowerView): () => void {
  let shown: PoseSource | null = null;
  const director = new Director(session, view.orbit);
  const fallen = computed(() => session.game.value?.loser != null);

  const framingOf = (game: GameView) => {
    const [poses, subject] = [session.motion.latest, director.subject()];
    const height = game.layout.length * view.measures.height;
    if (poses && session.phase.value === "over") return heapFraming(poses, view.measures.length);
    if (fallen.value) return fallFraming(height);
    if (poses && subject !== null) return pullFraming(height, centreOf(poses, subject).y);
    return towerFraming(height);
  };

  return stopAll(
    session.listen({
      frame() {
        director.followPull();
        view.redraw();
      },
    }),
    effect(() => {
      const [needed, game] = [session.needed.value, session.game.peek()];
      if (needed && game)
        view.predict(shakeOver(needed.block, game.layout, performance.now(), SHAKE));
    }),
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
      if (shown !== session.motion) {
        view.show(game.blocks, session.motion, session.measures.peek());
        if (room.stage === "build") view.tray.load(performance.now());
        else view.tray.putAway();
      }
      if (room.stage === "play") view.tray.lift(performance.now());
      const [phase, myTurn] = [session.phase.value, session.myTurn.value];
      view.orbit.onTop = myTurn && game.held !== null;
      view.orbit.frame(framingOf(game), shown === null);
      shown = session.motion;
      const playing = room.stage === "play" && !isDecided(game);
      const tilting = playing && room.tilt && !prefersReducedMotion();
      view.orbit.slope = tilting ? () => slopeAt(session, performance.now()) : null;
      view.blocks.highlight(playing ? game.matches : [], testResults(game));
      view.arrows.point(game.players > 1 && !fallen.value ? game.clockwise : null);
      view.markers.mark({
        outlined:
          session.needed.value?.block ??
          session.touched.value ??
          session.inHand.value ??
          session.selected.value ??
          session.advice.value?.block ??
          null,
        alarmed: session.warning.value || session.needed.value !== null,
        colour: SEAT_PAINT[room.seats[game.to_move]?.colour ?? "silver"],
        spots: phase === "carry" || phase === "place" ? Object.values(game.spots) : [],
      });
      view.redraw();
    }),
    () => Object.assign(view.orbit, { onTop: false, slope: null }),
  );
}
