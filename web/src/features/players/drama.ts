// The mood at a table, read from the simulation and the moves.

import type { TableEvent } from "../../protocol/parts";
import type { GameView, RoomView } from "../../protocol/types";
import type { Session, Strike, Tension } from "../../state/session";
import { actionOf, isTrap, sideOf } from "../../state/turn";
import type { Mood } from "../../ui";

/** The sway that is worth a sigh afterwards. At 1 the tower falls. */
const NEAR_MISS = 0.15;
const [RELIEF_MS, STRIKE_MS, REMARK_MS] = [1_800, 2_600, 4_500];

export function followDrama(session: Session): void {
  const { tension, strike, remark } = session;
  let peak = 0;
  session.listen({
    frame({ phase, sway, warning }) {
      const [room, game] = [session.room.value, session.game.value];
      if (!room?.settings.physics || game?.loser !== null) {
        [peak, tension.value] = [0, "calm"];
      } else if (phase === "pull" || phase === "settle" || phase === "tap") {
        peak = Math.max(peak, sway);
        tension.value = warning ? "alarm" : phase === "tap" ? "calm" : "hush";
      } else if (peak >= NEAR_MISS) {
        [peak, tension.value] = [0, "relief"];
        setTimeout(() => {
          if (tension.value === "relief") tension.value = "calm";
        }, RELIEF_MS);
      } else if (tension.value !== "relief") {
        tension.value = "calm";
      }
    },
    updated({ game }, before, events) {
      const was = before?.game;
      if (!game || !was) return;
      const said = game.remark;
      // What is said of the fall goes in the result.
      if (said && game.loser === null && JSON.stringify(said) !== JSON.stringify(was.remark)) {
        remark.value = said;
        setTimeout(() => {
          if (remark.value === said) remark.value = null;
        }, REMARK_MS);
      }
      const landed = events.map((event) => strikeOf(game, was, event)).find(Boolean);
      if (!landed) return;
      strike.value = landed;
      setTimeout(() => {
        if (strike.value === landed) strike.value = null;
      }, STRIKE_MS);
    },
  });
}

function strikeOf(game: GameView, before: GameView, event: TableEvent): Strike | null {
  if (event.type !== "moved") return null;
  if (event.parsed.colour) return { seat: game.to_move, block: event.parsed.colour };
  const [face, block = ""] = [actionOf(game, event), game.blocks[event.block ?? -1]];
  // A Reverse takes the turn from whoever was next before it.
  const victims = {
    R: game.players > 1 ? before.waits.indexOf(1) : null,
    S: event.skipped,
    D: game.to_move,
    W: event.seat,
  };
  return face ? { seat: victims[face] ?? event.seat, block } : null;
}

export function moodOf(
  room: RoomView,
  seat: number,
  tension: Tension,
  strike: Strike | null,
): Mood {
  const { game } = room;
  if (!game || room.stage !== "play") return "calm";
  if (game.loser !== null) {
    if (room.format.cooperative) return "glad";
    const side = sideOf(game, seat);
    return side.includes(game.loser) ? "sad" : side.includes(game.winner ?? -1) ? "cheer" : "glad";
  }
  if (strike?.seat === seat) return strike.block === "W" ? "smug" : "wince";
  if (isTrap(room)) return seat === game.previous ? "smug" : "worried";
  if (tension === "relief") return seat === game.to_move ? "cheer" : "glad";
  if (tension === "alarm") return seat === game.to_move ? "worried" : "wince";
  if (seat === game.to_move) return "intent";
  return tension === "hush" ? "worried" : "calm";
}
