// Turns what happens at a table into notices, and lines for a screen reader.

import { demandOf, moveText, placeText } from "../../i18n/moves";
import { blockName, explain, nameOf } from "../../i18n/words";
import type { TableEvent } from "../../protocol/parts";
import type { Advice, GameView, MoveMade, RoomView } from "../../protocol/types";
import { isDecided } from "../../state/moment";
import type { Notices } from "../../state/notices";
import type { Preferences } from "../../state/preferences";
import { isNewBest } from "../../state/progress/bests";
import type { Session, SessionListener } from "../../state/session";
import { actionOf } from "../../state/turn";
import { turnSummary } from "../play/turnText";
import { twistText } from "../twists/words";
import { words } from "./words";

export class Announcer implements SessionListener {
  constructor(
    private readonly session: Session,
    private readonly notices: Notices,
    private readonly explained: Preferences["explained"],
  ) {}

  updated(room: RoomView, before: RoomView | null, events: TableEvent[]): void {
    const [{ session, notices }, { game }] = [this, room];
    if (!game) return;
    const { hand, result, report } = words.value;
    for (const event of events) {
      if (event.type === "felt" && (session.myTurn.value || session.isScreen)) {
        const feel = hand.feels[game.fatal.includes(event.block) ? "fatal" : event.feel];
        notices.announce(report.felt(blockName(game.blocks[event.block] ?? ""), feel));
      } else if (event.type === "moved") {
        if (notices.shown.value?.mood === "trouble" || event.parsed.kind !== "stack")
          notices.outdate();
        this.tellMove(room, game, event);
      } else if (event.type === "fell") {
        notices.clear();
      }
    }
    if (room.seats[game.to_move]?.stand_in && !before?.seats[game.to_move]?.stand_in) {
      notices.report({ text: report.standIn(nameOf(room.seats, game.to_move)) });
    }
    room.seats.forEach(({ call }, seat) => {
      if (call && before && !before.seats[seat]?.call) {
        notices.announce(words.value.report.called(nameOf(room.seats, seat), call));
      }
    });
    if (
      room.twist &&
      (room.twist !== before?.twist || (before.stage === "play" && room.stage === "build"))
    )
      notices.announce(twistText(room.twist));
    const decided = isDecided(game) && !(before?.game && isDecided(before.game));
    if (decided && game.trial) notices.clear();
    const changed =
      decided || game.position !== before?.game?.position || room.stage !== before.stage;
    const carrying = game.held !== null && !isDecided(game);
    if (changed && (session.myTurn.value || !carrying)) notices.announce(turnSummary(session));
    if (game.gave_way && before?.game?.gave_way === false) notices.announce(result.gaveWay);
    const fell = events.some((event) => event.type === "fell");
    if (fell && isNewBest(room)) notices.announce(result.newBest);
  }

  advised({ parsed: { slot, colour }, block }: Advice): void {
    const [{ hints }, game] = [words.value, this.session.game.value];
    const kind = game?.blocks[block ?? -1];
    if (game && kind && block !== null) {
      this.notices.notify({ text: hints.hintTake(blockName(kind)), block: kind });
      this.notices.announce(hints.hintPlace(placeText(game, block)));
    } else if (slot) {
      this.notices.notify({ text: hints.hintStack(slot.toUpperCase()) });
    } else if (colour) {
      this.notices.notify({ text: hints.hintName(colour), block: colour });
    }
  }

  refused(code: string): void {
    const game = this.session.game.value;
    const detail = code === "no_match" && game ? `${demandOf(game).text}.` : undefined;
    this.notices.complain(explain(code), detail);
  }

  failed(code: string): void {
    this.notices.complain(explain(code));
  }

  private tellMove(room: RoomView, game: GameView, moved: MoveMade): void {
    const { news, actions, rules, report } = words.value;
    const [name, kind] = [nameOf(room.seats, moved.seat), game.blocks[moved.block ?? -1] ?? ""];
    const why = room.settings.house_rules.includes("mercy") ? report.noSafeMatch : report.noMatch;
    const excuse = game.demand_dropped ? why : undefined;
    const text = moveText(name, moved.parsed, kind);
    if (moved.parsed.colour)
      this.notices.report({ text, detail: excuse, block: moved.parsed.colour });
    else this.notices.announce(text);

    const face = actionOf(game, moved);
    if (!face) return;
    const alone = game.players === 1;
    const other = (at: number) => (this.session.isMe(at) ? null : nameOf(room.seats, at));
    const effect = {
      D: excuse ? report.drawTwoDropped : report.drawTwo(other(game.to_move), kind.charAt(0)),
      R: alone ? report.alone : news.reversed(game.clockwise),
      S: moved.skipped === null ? report.alone : news.skipped(other(moved.skipped)),
      W: report.wild(other(moved.seat)),
    }[face];
    const explained = this.explained.get();
    // The explanation waits for a time when it is true to the letter.
    const rolled = game.asked.colour && game.asked.colour !== kind.charAt(0);
    const bent = excuse || alone || rolled || game.asked.face === face;
    const card = { text: effect, block: kind, mood: "action" } as const;
    if (bent || explained.includes(face)) {
      this.notices.report({ ...card, detail: excuse });
    } else {
      this.explained.set(explained + face);
      this.notices.report({ ...card, detail: actions[face], rule: rules.names[face] });
    }
  }
}
