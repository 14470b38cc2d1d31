import { blocks } from "../../i18n/en";
import { klosser } from "../../i18n/nb";
import { translate } from "../../i18n/words";

const en = {
  outcome: {
    title: "The result",
    goOn: "Play on from any phone.",
    best: "Best caller",
    scored: (name: string, points: number) => `${name}, with a score of ${points}.`,
  },
  match: {
    after: (game: number, of: number) => `After game ${game} of ${of}`,
    final: "Final standings",
    byBlocks: "The points are tied, so whoever stacked the most blocks wins.",
    byLater: "Points and blocks are tied, so the later game decides.",
  },
  story: {
    trap: {
      title: "The trap",
      text: (name: string, block: string, _: number) => `${name} set it with the ${block}.`,
    },
    boldest: {
      title: "Boldest pull",
      text: (name: string, block: string, load: number) =>
        `${name} took the ${block} from under ${blocks(load)}.`,
    },
    closest: {
      title: "Closest call",
      text: (name: string, block: string, mm: number) =>
        `${name} swayed the tower ${mm} mm with the ${block}.`,
    },
    last_match: {
      title: "Closest call",
      text: (name: string, block: string, _: number) =>
        `${name} found the only safe match, the ${block}.`,
    },
  },
};

const nb: typeof en = {
  outcome: {
    title: "Resultatet",
    goOn: "Spill videre fra en av mobilene.",
    best: "Beste tipper",
    scored: (name, points) => `${name}, med ${points} poeng.`,
  },
  match: {
    after: (game, of) => `Etter spill ${game} av ${of}`,
    final: "Sluttstilling",
    byBlocks: "Like mange poeng, så flest stablede klosser vinner.",
    byLater: "Likt i poeng og klosser, så det seneste spillet avgjør.",
  },
  story: {
    trap: { title: "Fella", text: (name, block) => `${name} la den med ${block}.` },
    boldest: {
      title: "Dristigste trekk",
      text: (name, block, load) => `${name} tok ${block} under ${klosser(load)}.`,
    },
    closest: {
      title: "Nærmest velt",
      text: (name, block, mm) => `${name} fikk tårnet til å svaie ${mm} mm med ${block}.`,
    },
    last_match: {
      title: "Nærmest velt",
      text: (name, block) => `${name} fant den eneste trygge, ${block}.`,
    },
  },
};

export const words = translate({ en, nb });
