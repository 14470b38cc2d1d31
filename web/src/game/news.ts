// Turns what has happened at the table into notices, announcements and cues.

import { blockName, nameOf, words } from "../i18n/words";
import { recall, remember } from "../net/memory";
import type { Advice, GameView, Moved, RoomView, Update } from "../net/protocol";
import { playCue } from "../sense/sound";
import { announce, clearNotice, notice, notify, outdateNotices, report } from "./notices";
import type { Session } from "./session";
import { isNewBest } from "./solo";
import { hasWon, placeOf, summary } from "./turn";

export function tellNews(session: Session, before: RoomView | null, events: Update["events"]) {
  const [room, game] = [session.room.value, session.game.value];
  if (!room || !game) return;
  const { news, hand } = words.value;
  let acted = false;
  for (const event of events) {
    if (event.type === "felt" && session.myTurn.value) {
      announce(news.felt(blockName(game.blocks[event.block] ?? ""), hand.feels[event.feel]));
    } else if (event.type === "moved") {
      if (notice.value?.mood === "trouble" || !event.move.startsWith("^")) outdateNotices();
      acted = tellMove(session, room, game, event) || acted;
    } else if (event.type === "fell") {
      clearNotice();
      // After the crash, which would drown it.
      if (hasWon(session, game)) setTimeout(() => playCue("won"), 1_800);
    }
  }
  if (room.seats[game.to_move]?.stand_in && !before?.seats[game.to_move]?.stand_in) {
    report({ text: news.standIn(nameOf(room.seats, game.to_move)) });
  }
  const changed = game.position !== before?.game?.position || room.stage !== before.stage;
  const carrying = game.held !== null && game.loser === null;
  if (changed && (session.myTurn.value || !carrying)) announce(summary(session));
  const fell = events.some((event) => event.type === "fell");
  if (fell && isNewBest(room)) announce(words.value.result.newBest);
  const passed = game.to_move !== before?.game?.to_move || room.stage !== before.stage;
  if (passed && session.myTurn.value) setTimeout(() => playCue("turn"), acted ? 500 : 0);
}

/** True if it was an action block's effect. */
function tellMove(session: Session, room: RoomView, game: GameView, moved: Moved): boolean {
  const { seat, move, block } = moved;
  const { news, actions, rules } = words.value;
  const [name, kind] = [nameOf(room.seats, seat), game.blocks[block ?? -1] ?? ""];
  const why = room.settings.house_rules.includes("mercy") ? news.noSafeMatch : news.noMatch;
  const excuse = game.demand_dropped ? why : undefined;
  if (move.startsWith("=")) {
    report({ text: news.named(name, move.charAt(1)), detail: excuse, block: move.charAt(1) });
    return false;
  }
  const stacked = move.startsWith("^");
  announce(
    stacked ? news.stacked(name, move.charAt(1).toUpperCase()) : news.took(name, blockName(kind)),
  );
  const face = kind.slice(-1) as keyof typeof actions;
  if (!stacked || !(face in actions)) return false;
  const next = (seat + (game.clockwise ? 1 : game.players - 1)) % game.players;
  const alone = game.players === 1;
  const other = (at: number) => (session.isMe(at) ? null : nameOf(room.seats, at));
  const text = {
    D: excuse ? news.drawTwoDropped : news.drawTwo(other(game.to_move), kind.charAt(0)),
    R: alone ? news.alone : news.reversed(game.clockwise),
    S: alone ? news.alone : news.skipped(other(next)),
    W: news.wild(other(seat)),
  }[face];
  const explained = recall("explained", "");
  // The explanation waits for a time when it is true to the letter.
  const bent = excuse || alone || game.demand.charAt(1) === face;
  const card = { text, block: kind, mood: "action" } as const;
  if (bent || explained.includes(face)) {
    report({ ...card, detail: excuse });
  } else {
    remember("explained", explained + face);
    report({ ...card, detail: actions[face], rule: rules.names[face] });
  }
  playCue("action");
  return true;
}

export function tellAdvice(session: Session, { move, block }: Advice): void {
  const [{ hand }, game] = [words.value, session.game.value];
  const kind = game?.blocks[block ?? -1];
  if (game && kind && block !== null) {
    notify({ text: hand.hintTake(blockName(kind)), block: kind });
    announce(hand.hintPlace(placeOf(game, block)));
  } else if (move.startsWith("^")) {
    notify({ text: hand.hintStack(move.charAt(1).toUpperCase()) });
  } else {
    notify({ text: hand.hintName(move.charAt(1)), block: move.charAt(1) });
  }
}
