import { translate } from "../../i18n/words";
import type { Scoring } from "./scoring";
import { single } from "./single";

const en = {
  name: ["Together", "Build high. Nobody loses"],
  high: (levels: number) => `${levels} levels high!`,
  built: "You built it together.",
  goal: (levels: number, best: number) => `${levels} levels${best ? ` · family best ${best}` : ""}`,
};

const nb: typeof en = {
  name: ["Sammen", "Bygg høyt. Ingen taper"],
  high: (levels) => `${levels} etasjer høyt!`,
  built: "Dere bygde det sammen.",
  goal: (levels, best) => `${levels} etasjer${best ? ` · familierekord ${best}` : ""}`,
};

export const words = translate({ en, nb });

export const together: Scoring = {
  ...single,
  name: () => words.value.name,
  pictures: ["Y1", "G2"],
  preset: { house_rules: ["mercy"], games: 1, together: true, twists: [], finale: false },
  isPreset: () => true,
  describe: (settings) => (settings.together && words.value.name[0]) || "",
  goal: ({ game }, best) => (game ? together.summary(game, best) : ""),
  verdict({ game }) {
    const { high, built } = words.value;
    return { title: high(game.layout.length), text: built, won: true, seat: null };
  },
  summary: ({ layout }, best) => words.value.goal(layout.length, best),
};
