import { blocks } from "../../i18n/en";
import { klosser } from "../../i18n/nb";
import { translate } from "../../i18n/words";
import type { Honour } from "../../protocol/types";

type Feats = Record<Honour["feat"], [title: string, deed: (amount: number) => string]>;

const times = (count: number) => ["once", "twice"][count - 1] ?? `${count} times`;
const ganger = (count: number) => (count === 1 ? "én gang" : `${count} ganger`);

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
    finale: "The last game counts double!",
    needs: {
      nothing: (): string => "Cannot be caught",
      to_stand: (): string => "Only needs not to topple",
      to_win: (): string => "A win is enough",
      to_win_over: (rivals: string[]) => `Needs to win, and ${rivals.join(" or ")} to topple`,
      to_win_with_help: (): string => "Can tie with a win, and then blocks decide",
      out: (): string => "Can still decide who wins",
    },
  },
  honours: {
    feats: {
      gold: ["Gold digger", (count: number) => `won ${count} gold`],
      close_calls: ["Nerves of steel", (count: number) => `saved a swaying tower ${times(count)}`],
      traps: ["Trapper", (count: number) => `left no safe match ${times(count)}`],
      load: ["Daredevil", (count: number) => `pulled from under ${blocks(count)}`],
      summit: ["Mountaineer", (level: number) => `stacked on level ${level}`],
      actions: ["Trickster", (count: number) => `played an action block ${times(count)}`],
      centres: ["Bullseye", (count: number) => `took a middle block ${times(count)}`],
      blocks: ["Builder", (count: number) => `stacked ${blocks(count)}`],
      stood: ["Steady as a rock", (count: number) => `kept out of the crash ${times(count)}`],
      toppled: ["Showstopper", (count: number) => `brought the house down ${times(count)}`],
    } as Feats,
  },
  picture: {
    save: "Save a picture",
    saved: "The picture is saved.",
    tallest: (levels: number) => `Tallest tower: ${levels} levels`,
  },
  gold: "Gold",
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
    finale: "Siste spill teller dobbelt!",
    needs: {
      nothing: () => "Kan ikke tas igjen",
      to_stand: () => "Må bare la være å velte",
      to_win: () => "En seier er nok",
      to_win_over: (rivals) => `Må vinne, og ${rivals.join(" eller ")} må velte`,
      to_win_with_help: () => "Kan utligne med seier, og da avgjør klossene",
      out: () => "Kan fortsatt avgjøre hvem som vinner",
    },
  },
  honours: {
    feats: {
      gold: ["Gullgraver", (count) => `vant ${count} gull`],
      close_calls: ["Nerver av stål", (count) => `reddet et svaiende tårn ${ganger(count)}`],
      traps: ["Jeger", (count) => `la en felle ${ganger(count)}`],
      load: ["Våghals", (count) => `dro under ${klosser(count)}`],
      summit: ["Fjellklatrer", (level) => `stablet i etasje ${level}`],
      actions: ["Luring", (count) => `spilte en spesialkloss ${ganger(count)}`],
      centres: ["Blinkskytter", (count) => `tok en midtkloss ${ganger(count)}`],
      blocks: ["Byggmester", (count) => `stablet ${klosser(count)}`],
      stood: ["Stø som fjell", (count) => `slapp unna braket ${ganger(count)}`],
      toppled: ["Brakmaker", (count) => `sørget for braket ${ganger(count)}`],
    },
  },
  picture: {
    save: "Lagre bilde",
    saved: "Bildet er lagret.",
    tallest: (levels) => `Høyeste tårn: ${levels} etasjer`,
  },
  gold: "Gull",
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

/** Its title, and what it was for. */
export function honourText({ feat, amount }: Honour): [string, string] {
  const [title, deed] = words.value.honours.feats[feat];
  return [title, deed(amount)];
}
