// What was worth remembering of a game, and at the end of a match each player's honour.

import { blockName, nameOf } from "../../i18n/words";
import type { GameView, Highlight, RoomView } from "../../protocol/types";
import { Character } from "../../ui";
import { remarkText } from "../remarks/words";
import { honourText, words } from "./words";

interface Line {
  seat: number;
  title: string;
  text: string;
  /** Left out where there is little room. */
  detail?: string;
}

/** With more honours than this, a big screen has no room for the last game's story too. */
const FEW = 4;

export function Story(props: { room: RoomView; game: GameView; story: Highlight[] }) {
  const { room, game, story } = props;
  const honoured = honours(room);
  const ofTheGame = [...lastWord(room, game), ...gold(room, game), ...highlights(room, story)];
  const lines = [...honoured, ...(honoured.length > FEW ? [] : ofTheGame), ...bestCaller(room)];
  return (
    <ul class={`story ${honoured.length > FEW ? "crowd" : ""}`} aria-live="polite">
      {lines.map(({ seat, title, text, detail }) => (
        <li key={title + text}>
          {room.seats[seat] && <Character look={room.seats[seat]} mood="smug" />}
          <p>
            <strong>{title}</strong> {text} <span class="detail">{detail}</span>
          </p>
        </li>
      ))}
    </ul>
  );
}

const honours = ({ match, seats }: RoomView): Line[] =>
  (match?.standings ?? []).flatMap(({ seat, honour }) => {
    const [title, deed] = honour ? honourText(honour) : [];
    return title ? { seat, title, text: nameOf(seats, seat), detail: `${deed}.` } : [];
  });

function lastWord(room: RoomView, { remark }: GameView): Line[] {
  if (remark?.occasion !== "fall" && remark?.occasion !== "own_fall") return [];
  const { seat } = remark;
  return [{ seat, title: nameOf(room.seats, seat), text: remarkText(room, remark) }];
}

function gold({ seats }: RoomView, game: GameView): Line[] {
  const count = (seat: number) => game.gold.filter((each) => each === seat).length;
  const winners = [...new Set(game.gold)].sort((one, other) => count(other) - count(one));
  const text = winners.map((seat) => `${nameOf(seats, seat)} ${count(seat)}`).join(" · ");
  return winners.slice(0, 1).map((seat) => ({ seat, title: words.value.gold, text }));
}

function highlights(room: RoomView, found: Highlight[]): Line[] {
  const { story, seats } = words.value;
  return found
    .filter(({ kind }) => kind !== "trap" || !room.format.cooperative)
    .map(({ kind, seat, block, amount, stand_in }) => {
      const name = nameOf(room.seats, seat);
      const text = story[kind].text(
        stand_in ? seats.standingIn(name) : name,
        blockName(block),
        amount,
      );
      return { seat, title: story[kind].title, text };
    });
}

function bestCaller({ seats, match }: RoomView): Line[] {
  const { outcome } = words.value;
  const most = Math.max(1, ...seats.map((seat) => seat.call_points));
  const callers = seats.flatMap((seat, number) => (seat.call_points === most ? number : []));
  const text = outcome.scored(callers.map((each) => nameOf(seats, each)).join(", "), most);
  if (match && !match.over) return [];
  return callers.slice(0, 1).map((seat) => ({ seat, title: outcome.best, text }));
}
