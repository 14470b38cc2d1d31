// The state of the turn, in words and pictures.

import { blockName, nameOf, words } from "../i18n/words";
import type { GameView, RoomView } from "../net/protocol";
import type { Session } from "./session";
import { ownBlocks } from "./solo";

export interface Asked {
  text: string;
  /** Blocks, colours alone or faces alone, as `marksOf` reads them. */
  pictures: string[];
}

export function demandOf(game: GameView): Asked {
  const { turn } = words.value;
  const held = game.blocks[game.held ?? -1];
  const [colour, face] = [game.demand.charAt(0), game.demand.charAt(1)];
  if (held) return { text: turn.stack(blockName(held)), pictures: [held] };
  if (colour === "?") return { text: turn.name, pictures: ["W"] };
  if (game.demand_dropped) return { text: turn.dropped, pictures: [] };
  if (colour === "*") return { text: turn.any, pictures: [] };
  if (face === "+")
    return { text: turn.owed(colour, 3 - Number(game.demand[2])), pictures: [colour] };
  if (face) return { text: turn.either(colour, face), pictures: [colour, `-${face}`] };
  return { text: turn.colour(colour), pictures: [colour] };
}

export function headline(session: Session, room: RoomView, game: GameView): [string, Asked] {
  const { turn, result } = words.value;
  const [me, name] = [session.isMe(game.to_move), nameOf(room.seats, game.to_move)];
  if (room.stage === "build") {
    return [me ? turn.youBuild : turn.builds(name), { text: turn.buildAbout, pictures: [] }];
  }
  if (game.loser === null) return [me ? turn.yours : turn.of(name), demandOf(game)];
  let text = game.players === 1 && me ? result.solo(ownBlocks(game)) : "";
  if (game.winner !== null) {
    text = session.isMe(game.winner) ? result.youWon : result.won(nameOf(room.seats, game.winner));
  }
  const fall = me ? result.youLost : result.lost(name);
  return hasWon(session, game)
    ? [text, { text: fall, pictures: [] }]
    : [fall, { text, pictures: [] }];
}

/** Is the winner at this screen? */
export const hasWon = (session: Session, game: GameView): boolean =>
  session.mySeats.value.includes(game.winner ?? -1);

const isTrapped = (game: GameView): boolean =>
  game.matches.length > 0 && game.fatal.length === game.matches.length;

export function trapOf(room: RoomView, game: GameView): string | null {
  if (game.loser !== null && game.trapped) return words.value.result.trapped;
  if (!isTrapped(game)) return null;
  return words.value.turn.trapped(
    game.previous === null ? null : nameOf(room.seats, game.previous),
  );
}

export function summary(session: Session): string {
  const [room, game] = [session.room.value, session.game.value];
  if (!room || !game) return "";
  const [title, asked] = headline(session, room, game);
  const sentence = (text: string) => (/[.!]$|^$/.test(text) ? text : `${text}.`);
  return [title, asked.text, trapOf(room, game) ?? ""].map(sentence).join(" ");
}

/** A block's place as the notation writes it, in capitals: "4A". */
export function placeOf(game: GameView, block: number): string {
  const level = game.layout.findIndex((slots) => slots.includes(block));
  return `${level + 1}${"ABC"[game.layout[level]?.indexOf(block) ?? 0]}`;
}
