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
    practice:
      "That was practice. What counts is the first try, on a wobbly tower with no house rules.",
    hinted: "Your first try had a hint, so it does not count.",
    marks: `Stack ${blocks(bronze)} for bronze, ${par} for silver and ${gold} for gold.`,
    par: `Goal ${par}`,
    score: (count: number) => `${blocks(count)} · goal ${par}`,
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
    practice:
      "Det var øving. Det som teller, er første forsøk, med vaklende tårn og vanlige regler.",
    hinted: "Du fikk tips i første forsøk, så det teller ikke.",
    marks: `${klosser(bronze)} gir bronse, ${par} gir sølv og ${gold} gir gull.`,
    par: `Mål ${par}`,
    score: (count) => `${klosser(count)} · mål ${par}`,
    medals: { gold: "Gull!", silver: "Sølv!", bronze: "Bronse!" },
    streak: (days) => `${days} ${days === 1 ? "dag" : "dager"} på rad`,
    history: "Siste to uker",
    earlier: "Forrige måned",
    later: "Neste måned",
  },
};

export const words = translate({ en, nb });
