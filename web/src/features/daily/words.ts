import { blocks } from "../../i18n/en";
import { klosser } from "../../i18n/nb";
import { translate } from "../../i18n/words";
import { MARKS } from "../../protocol/constants";

const { par, bronze, gold } = MARKS;

const en = {
  daily: {
    number: (number: number) => `No. ${number}`,
    play: "Play",
    firstCounts: "The first try counts, with no hints",
    practise: "Practise",
    practice: "That was practice. What counts is the first try with physics and the plain rules.",
    hinted: "Your first try had a hint, so it does not count.",
    marks: `Par is ${blocks(par)}, for silver. Bronze is ${bronze} and gold ${gold}.`,
    par: `Par ${par}`,
    score: (count: number) => `${blocks(count)} · par ${par}`,
    medals: { gold: "Gold!", silver: "Silver!", bronze: "Bronze!" },
    streak: (days: number) => `${days} ${days === 1 ? "day" : "days"} in a row`,
    history: "Last two weeks",
    earlier: "Previous month",
    later: "Next month",
  },
};

const nb: typeof en = {
  daily: {
    number: (number) => `Nr. ${number}`,
    play: "Spill",
    firstCounts: "Første forsøk teller, uten tips",
    practise: "Øv",
    practice: "Det var øving. Det som teller, er første forsøk med fysikk og vanlige regler.",
    hinted: "Du fikk tips i første forsøk, så det teller ikke.",
    marks: `Par er ${klosser(par)} og gir sølv. Bronse er ${bronze} og gull ${gold}.`,
    par: `Par ${par}`,
    score: (count) => `${klosser(count)} · par ${par}`,
    medals: { gold: "Gull!", silver: "Sølv!", bronze: "Bronse!" },
    streak: (days) => `${days} ${days === 1 ? "dag" : "dager"} på rad`,
    history: "Siste to uker",
    earlier: "Forrige måned",
    later: "Neste måned",
  },
};

export const words = translate({ en, nb });
