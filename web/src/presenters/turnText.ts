// The state of the turn, in words and pictures.

import { blockName, nameOf, words } from "../i18n/words";
import type { GameView, ParsedMove, RoomView } from "../protocol/types";
import { leanStep, slotAgainstLean } from "../state/lean";
import { championsOf } from "../state/match";
import { ownBlocks } from "../state/progress/bests";
import type { Session } from "../state/session";
import { isTrap } from "../state/turn";

export interface DemandText {
  text: string;
  /** Blocks, colours alone or faces alone, as `marksOf` reads them. */
  pictures: string[];
}

export function demandOf(
  game: Pick<GameView, "blocks" | "held" | "asked" | "demand_dropped">,
): DemandText {
  const { turn } = words.value;
  const held = game.blocks[game.held ?? -1];
  const { colour, face, owed, naming } = game.asked;
  if (held) return { text: turn.stack(blockName(held)), pictures: [held] };
  if (naming) return { text: turn.name, pictures: ["W"] };
  if (game.demand_dropped) return { text: turn.dropped, pictures: [] };
  if (!colour) return { text: turn.any, pictures: [] };
  if (owed) return { text: turn.owed(colour, 3 - owed), pictures: [colour] };
  if (face) return { text: turn.either(colour, face), pictures: [colour, `-${face}`] };
  return { text: turn.colour(colour), pictures: [colour] };
}

export function headline(session: Session, room: RoomView, game: GameView): [string, DemandText] {
  const { turn, result } = words.value;
  const [me, name] = [session.isMe(game.to_move), nameOf(room.seats, game.to_move)];
  if (room.stage === "build") {
    return [me ? turn.youBuild : turn.builds(name), { text: turn.buildAbout, pictures: [] }];
  }
  if (game.loser === null) return [me ? turn.yours : turn.of(name), demandOf(game)];
  const line = (text: string) => ({ text, pictures: [] });
  if (room.settings.together)
    return [result.together(game.layout.length), line(result.allTogether)];
  const [fall, champions] = [me ? result.youLost : result.lost(name), championsOf(room)];
  if (game.players > 1 && champions.length) {
    return [words.value.match.champions(champions.map((at) => nameOf(room.seats, at))), line(fall)];
  }
  if (game.winner === null) {
    return [fall, line(game.players === 1 && me ? result.solo(ownBlocks(game)) : "")];
  }
  const win = session.isMe(game.winner)
    ? result.youWon
    : result.won(nameOf(room.seats, game.winner));
  return me ? [fall, line(win)] : [win, line(fall)];
}

export function trapOf(room: RoomView, game: GameView): string | null {
  const { result, turn } = words.value;
  if (game.loser !== null && game.trapped) return result.trapped;
  if (!game.trapped || !game.matches.length) return null;
  if (!isTrap(room)) return turn.lastBlock;
  return turn.trapped(game.previous === null ? null : nameOf(room.seats, game.previous));
}

/** What to know of the lean while a block is held. With no gauge, even one that no slot can help. */
export function leanAdvice(game: GameView, noGauge: boolean): string {
  const [{ lean }, step, slot] = [words.value, leanStep(game), slotAgainstLean(game)];
  if (step === "straight" || !(slot || noGauge)) return "";
  return slot ? `${lean.told[step]} ${lean.counter(slot.toUpperCase())}` : lean.told[step];
}

export function turnSummary(session: Session): string {
  const [room, game] = [session.room.value, session.game.value];
  if (!room || !game) return "";
  const [title, asked] = headline(session, room, game);
  const sentence = (text: string) => (/[.!]$|^$/.test(text) ? text : `${text}.`);
  const lean = session.myTurn.value ? leanAdvice(game, true) : "";
  return [title, asked.text, trapOf(room, game) ?? "", ...(lean ? [lean] : [])]
    .map(sentence)
    .join(" ");
}

export function moveText(name: string, { kind, slot, colour }: ParsedMove, block: string): string {
  const { news } = words.value;
  if (kind === "take") return news.took(name, blockName(block));
  return kind === "stack"
    ? news.stacked(name, slot?.toUpperCase() ?? "")
    : news.named(name, colour ?? "");
}
