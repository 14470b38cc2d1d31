import { nameOf, translate } from "../../i18n/words";
import { TWISTS } from "../../protocol/constants";
import type { RoomView } from "../../protocol/types";
import type { Scoring } from "./scoring";
import { fallText, single } from "./single";

const en = {
  name: ["Party", "A match for points, with twists"],
  games: (count: number) => `Games in the match: ${count}`,
  game: (game: number, of: number) => `Game ${game} of ${of}`,
  champions: (names: string[]) =>
    `${new Intl.ListFormat("en-GB").format(names)} ${names.length > 1 ? "are the champions" : "is the champion"}!`,
  double: "counts double",
  another: "New match",
};

const nb: typeof en = {
  name: ["Fest", "Kamp om poeng, med vrier"],
  games: (count) => `Spill i kampen: ${count}`,
  game: (game, of) => `Spill ${game} av ${of}`,
  champions: (names) =>
    `${new Intl.ListFormat("nb").format(names)} er ${names.length > 1 ? "mestere" : "mester"}!`,
  double: "teller dobbelt",
  another: "Ny kamp",
};

export const words = translate({ en, nb });

export const championsOf = ({ match }: RoomView): number[] =>
  match?.over ? match.standings.filter(({ place }) => place === 1).map(({ seat }) => seat) : [];

export const match: Scoring = {
  ...single,
  name: () => words.value.name,
  pictures: ["GR", "W"],
  preset: { house_rules: ["mercy"], games: 3, together: false, twists: [...TWISTS], finale: true },
  isPreset: ({ house_rules }) => house_rules.includes("mercy"),
  describe: ({ games }) => (games > 1 ? words.value.games(games) : ""),
  losesPoints: ({ match }, change) =>
    Boolean(match?.played) && ["games", "together", "finale"].some((key) => key in change),
  goal({ match, settings: { games, finale } }) {
    const [{ game, double }, number] = [words.value, (match?.played ?? 0) + 1];
    return game(number, games) + (finale && number === games ? ` · ${double}` : "");
  },
  verdict(at) {
    const champions = championsOf(at.room);
    if (at.game.players === 1 || !champions.length) return single.verdict(at);
    const title = words.value.champions(champions.map((seat) => nameOf(at.room.seats, seat)));
    return { title, text: fallText(at), won: true, seat: champions[0] ?? null };
  },
  again: ({ match }) => (match?.over ? words.value.another : words.value.result.next),
};
