import { blocks } from "../../i18n/en";
import { klosser } from "../../i18n/nb";
import { nameOf, nameOfSide, translate } from "../../i18n/words";
import { ownBlocks } from "../../state/progress/bests";
import type { InGame } from "../../state/session";
import { sideOf } from "../../state/turn";
import type { Scoring } from "./scoring";

const en = {
  name: ["Classic", "The usual rules"],
  youLost: "You knocked it over!",
  youWon: "You win!",
  teamWon: (names: string) => `${names} win!`,
  solo: (count: number) => `You stacked ${blocks(count)}`,
  again: "Play again",
};

const nb: typeof en = {
  name: ["Klassisk", "Vanlige regler"],
  youLost: "Du veltet tårnet!",
  youWon: "Du vant!",
  teamWon: (names) => `${names} vant!`,
  solo: (count) => `Du stablet ${klosser(count)}`,
  again: "Spill igjen",
};

export const words = translate({ en, nb });

export function fallText({ session, room, game }: InGame): string {
  const [{ youLost, result }, name] = [words.value, nameOf(room.seats, game.loser ?? 0)];
  if (game.out_of_time) return result.outOfTime(name);
  return session.isMe(game.loser) ? youLost : result.lost(name);
}

export const single: Scoring = {
  name: () => words.value.name,
  pictures: ["R3", "B3"],
  preset: { house_rules: [], games: 1, together: false, twists: [], finale: false },
  isPreset: ({ house_rules, twists }) => !house_rules.length && !twists.length,
  describe: () => "",
  losesPoints: () => false,
  goal: () => "",
  verdict(at) {
    const [{ session, room, game }, { result, youWon, teamWon, solo }] = [at, words.value];
    const [{ loser, winner }, me] = [game, session.isMe(game.loser)];
    const lost = { title: fallText(at), won: false, seat: loser };
    if (winner === null)
      return { ...lost, text: game.players === 1 && me ? solo(ownBlocks(game)) : "" };
    const win = session.isMe(winner) ? youWon : result.won(nameOf(room.seats, winner));
    const side = sideOf(game, winner);
    const title = side.length > 1 ? teamWon(nameOfSide(room.seats, side)) : win;
    return { title, text: lost.title, won: true, seat: winner };
  },
  summary: ({ layout, stacked }) => words.value.turn.height(layout.length, stacked),
  again: () => words.value.again,
};
