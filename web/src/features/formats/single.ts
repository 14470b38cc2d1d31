import { blocks } from "../../i18n/en";
import { klosser } from "../../i18n/nb";
import { nameOf, translate } from "../../i18n/words";
import { ownBlocks } from "../../state/progress/bests";
import type { InGame } from "../../state/session";
import type { Scoring } from "./scoring";

const en = {
  name: ["Classic", "The usual rules"],
  youLost: "You knocked it over!",
  youWon: "You win!",
  solo: (count: number) => `You stacked ${blocks(count)}`,
  again: "Play again",
};

const nb: typeof en = {
  name: ["Klassisk", "Vanlige regler"],
  youLost: "Du veltet tårnet!",
  youWon: "Du vant!",
  solo: (count) => `Du stablet ${klosser(count)}`,
  again: "Spill igjen",
};

export const words = translate({ en, nb });

export const fallText = ({ session, room, game }: InGame): string =>
  session.isMe(game.loser)
    ? words.value.youLost
    : words.value.result.lost(nameOf(room.seats, game.loser ?? 0));

export const single: Scoring = {
  name: () => words.value.name,
  pictures: ["R3", "B3"],
  preset: { house_rules: [], games: 1, together: false },
  isPreset: ({ house_rules }) => !house_rules.length,
  describe: () => "",
  losesPoints: () => false,
  goal: () => "",
  verdict(at) {
    const [{ session, room, game }, { result, youWon, solo }] = [at, words.value];
    const [{ loser, winner }, me] = [game, session.isMe(game.loser)];
    const lost = { title: fallText(at), won: false, seat: loser };
    if (winner === null)
      return { ...lost, text: game.players === 1 && me ? solo(ownBlocks(game)) : "" };
    const win = session.isMe(winner) ? youWon : result.won(nameOf(room.seats, winner));
    return { title: win, text: lost.title, won: true, seat: winner };
  },
  summary: ({ layout, stacked }) => words.value.turn.height(layout.length, stacked),
  again: () => words.value.again,
};
