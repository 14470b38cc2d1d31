import { blocks } from "../../i18n/en";
import { klosser } from "../../i18n/nb";
import { translate } from "../../i18n/words";

const en = {
  device: {
    sound: "Sound",
    music: "Music",
    picture: "Picture",
    pictures: { auto: "Automatic", best: "Best", fast: "Fastest" },
  },
  options: {
    games: "Games in the match",
    finale: "The last game counts double",
    wipeTitle: "End this match?",
    wipeAbout: "Everyone’s points are lost if you change this.",
    wipe: "End the match",
    game: "The game",
    physics: "Wobbly tower",
    physicsAbout: "Feel each block and pull it yourself",
    steady: "Steady hands",
    steadyAbout: "One press takes a block",
    first: "Goes first",
    byLot: "Draw lots",
    timer: "Time for each block",
    noTimer: "No limit",
    seconds: (count: number) => `${count} seconds`,
    hints: "Allow hints",
    more: "More settings",
  },
  sets: {
    title: "Blocks",
    names: {
      standard: "Standard",
      "four-wilds": "Four Wilds",
      numbers: "Numbers only",
      short: "Short tower",
      own: "Our own mix",
    },
    party:
      "So that everyone gets to play, a party this large has a taller tower with fewer action blocks.",
    edit: "Edit",
    show: "Show",
    use: "Use this mix",
    forgetMix: "Forget this mix",
    numbered: (number: number, count: number) => `Mix ${number}: ${blocks(count)}`,
    total: (count: number, levels: number) => `${blocks(count)}, in ${levels} levels`,
    notWhole: "Each count must be a whole number, from 0.",
    tooFew: (least: number, count: number) =>
      `A tower needs ${least} blocks, for two levels. This has ${count}.`,
    tooMany: (most: number, count: number) => `A tower can have ${most} blocks. This has ${count}.`,
  },
  family: {
    title: "Shared settings",
    share: "Share these settings and names",
    copy: "Copy the settings’ link",
    use: "Set up a table like this",
    broken: "That link’s settings are cut short or damaged. Ask for it again.",
  },
};

const nb: typeof en = {
  device: {
    sound: "Lyd",
    music: "Musikk",
    picture: "Bilde",
    pictures: { auto: "Automatisk", best: "Best", fast: "Raskest" },
  },
  options: {
    games: "Spill i kampen",
    finale: "Siste spill teller dobbelt",
    wipeTitle: "Avslutte kampen?",
    wipeAbout: "Alle mister poengene sine hvis du endrer dette.",
    wipe: "Avslutt kampen",
    game: "Spillet",
    physics: "Vaklende tårn",
    physicsAbout: "Kjenn på klossene og dra selv",
    steady: "Stø hånd",
    steadyAbout: "Ett trykk tar klossen",
    first: "Begynner",
    byLot: "Trekk lodd",
    timer: "Tid per kloss",
    noTimer: "Ubegrenset",
    seconds: (count) => `${count} sekunder`,
    hints: "Tillat tips",
    more: "Flere innstillinger",
  },
  sets: {
    title: "Klosser",
    names: {
      standard: "Vanlig",
      "four-wilds": "Fire jokere",
      numbers: "Bare tall",
      short: "Lavt tårn",
      own: "Vår egen miks",
    },
    party:
      "For at alle skal få spille, får en så stor fest et høyere tårn med færre spesialklosser.",
    edit: "Endre",
    show: "Vis",
    use: "Bruk miksen",
    forgetMix: "Glem miksen",
    numbered: (number, count) => `Miks ${number}: ${klosser(count)}`,
    total: (count, levels) => `${klosser(count)}, i ${levels} etasjer`,
    notWhole: "Hvert antall må være et helt tall, fra 0.",
    tooFew: (least, count) =>
      `Et tårn trenger ${least} klosser, til to etasjer. Dette har ${count}.`,
    tooMany: (most, count) => `Et tårn kan ha ${most} klosser. Dette har ${count}.`,
  },
  family: {
    title: "Delte innstillinger",
    share: "Del innstillingene og navnene",
    copy: "Kopier lenken til innstillingene",
    use: "Gjør klart et slikt bord",
    broken: "Innstillingene i lenken er kuttet eller skadet. Be om den på nytt.",
  },
};

export const words = translate({ en, nb });
