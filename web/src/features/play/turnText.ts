// The state of the turn, in words and pictures.

import { type DemandText, demandOf } from "../../i18n/moves";
import { nameOf, nameOfSide } from "../../i18n/words";
import type { GameView, RoomView } from "../../protocol/types";
import { isDecided } from "../../state/moment";
import type { InGame, Session } from "../../state/session";
import { isTrap, sideOf } from "../../state/turn";
import { scoringOf } from "../formats/formats";
import { leanAdvice } from "../gauges/lean";
import { words as twistWords } from "../twists/words";
import { words } from "./words";

export function headline({ session, room, game }: InGame): DemandText & { title: string } {
  const { turn } = words.value;
  const [me, name] = [session.isMe(game.to_move), nameOf(room.seats, game.to_move)];
  if (room.offer) {
    const [{ twists }, side] = [twistWords.value, sideOf(game, room.offer.seat)];
    const mine = side.some((seat) => session.isMe(seat));
    const title = mine ? twists.youPick : twists.picks(nameOfSide(room.seats, side));
    return { title, text: twists.why, pictures: [] };
  }
  if (room.stage === "build")
    return { title: me ? turn.youBuild : turn.builds(name), text: turn.buildAbout, pictures: [] };
  if (!isDecided(game)) return { title: me ? turn.yours : turn.of(name), ...demandOf(game) };
  return { ...scoringOf(room).verdict({ session, room, game }), pictures: [] };
}

export function trapOf(room: RoomView, game: GameView): string | null {
  const { result, turn } = words.value;
  if (!game.trapped || game.out_of_time) return null;
  if (game.loser !== null) return result.trapped;
  if (game.held !== null || game.asked.naming) return null;
  if (!isTrap(room)) return turn.lastBlock;
  return turn.trapped(game.previous === null ? null : nameOf(room.seats, game.previous));
}

export function turnSummary(session: Session): string {
  const [room, game] = [session.room.value, session.game.value];
  if (!room || !game) return "";
  const { title, text: asked } = headline({ session, room, game });
  const sentence = (text: string) => (/[.!]$|^$/.test(text) ? text : `${text}.`);
  const lean = session.myTurn.value ? leanAdvice(game, true) : "";
  return [title, asked, trapOf(room, game) ?? "", ...(lean ? [lean] : [])].map(sentence).join(" ");
}
