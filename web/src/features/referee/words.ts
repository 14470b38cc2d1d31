import { translate } from "../../i18n/words";

const en = {
  referee: {
    short: "Referee",
    order: "Enter the names clockwise, from the one who builds.",
    add: "Add a player",
    begin: "Begin",
    stacked: "What was stacked?",
    colourFirst: "Choose the colour first",
    noMatch: (block: string) => `The ${block} is no match.`,
    dropped: "What you entered after that was not counted. Enter it again.",
    putBack: "Take it back",
    overrule: "Allow it",
    undo: "Undo",
    none: "No block matches",
    noneSafe: "No safe match",
    fell: "It fell",
    timeUp: "Time is up!",
    score: "The evening’s score",
    aloud: "Say it aloud",
    end: "End the evening",
  },
};

const nb: typeof en = {
  referee: {
    short: "Dommer",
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
};

export const words = translate({ en, nb });
