// Det som sies om klossesett, familiens innstillinger og dommeren for et ekte tårn.

import type english from "../en/box";
import { blocks } from "./game";

export default {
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
    total: (count, levels) => `${blocks(count)}, i ${levels} etasjer`,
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

  referee: {
    title: "Dommer for et ekte tårn",
    short: "Dommer",
    about: "Hvem sin tur det er, og hva som skal tas",
    order: "Skriv navnene med klokka, fra den som bygger.",
    add: "Ny spiller",
    begin: "Begynn",
    stacked: "Hva ble lagt på toppen?",
    colourFirst: "Velg fargen først",
    noMatch: (block) => `Klossen ${block} passer ikke.`,
    dropped: "Det du la inn etterpå, ble ikke telt. Legg det inn på nytt.",
    putBack: "Ta den tilbake",
    overrule: "Godta den",
    undo: "Angre",
    none: "Ingen passer",
    noneSafe: "Ingen er trygge",
    fell: "Det veltet",
    timeUp: "Tiden er ute!",
    score: "Kveldens stilling",
    aloud: "Si det høyt",
    end: "Avslutt kvelden",
  },
} satisfies typeof english;
