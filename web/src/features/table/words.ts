import { colours } from "../../i18n/en";
import { farger, fargerIFlertall } from "../../i18n/nb";
import { translate } from "../../i18n/words";

const en = {
  link: {
    failed: "That seat link does not work any more.",
    already: "This browser already has a seat here. The link’s seat would replace it.",
    keep: "Keep my seat",
    replace: "Use the link’s seat",
  },
  hints: {
    hintTake: (block: string) => `Try the ${block} in the gold ring.`,
    hintPlace: (place: string) => `It is on ${place}.`,
    hintStack: (slot: string) => `Try slot ${slot}.`,
    hintName: (colour: string) => `Try ${colours[colour]}.`,
  },
  report: {
    felt: (block: string, feel: string) => `The ${block}: ${feel}.`,
    drawTwo: (name: string | null, colour: string) =>
      `${name ?? "You"} must take two ${colours[colour]} numbers!`,
    drawTwoDropped: "This Draw Two does not count!",
    noMatch: "Nothing matches, so any block may be taken.",
    noSafeMatch: "No match is safe, so any block may be taken.",
    wild: (name: string | null) => `Wild! ${name ? `${name} names` : "You name"} a colour.`,
    alone: "When you play alone, it is still your turn.",
    standIn: (name: string) => `A bot is moving for ${name}.`,
    called: (name: string, call: string) => `${name} calls that it ${call}.`,
  },
};

const nb: typeof en = {
  link: {
    failed: "Den private lenken virker ikke lenger.",
    already: "Denne nettleseren har allerede en plass her. Plassen i lenken vil erstatte den.",
    keep: "Behold plassen min",
    replace: "Bruk plassen i lenken",
  },
  hints: {
    hintTake: (block) => `Prøv ${block} i gullringen.`,
    hintPlace: (place) => `Den ligger i ${place}.`,
    hintStack: (slot) => `Prøv plass ${slot}.`,
    hintName: (colour) => `Prøv ${farger[colour]}.`,
  },
  report: {
    felt: (block, feel) => `${block}: ${feel}.`,
    drawTwo: (name, colour) => `${name ?? "Du"} må ta to ${fargerIFlertall[colour]} tall!`,
    drawTwoDropped: "Trekk to faller bort!",
    noMatch: "Ingen passer, så det er fritt valg.",
    noSafeMatch: "Ingen som passer, er trygge, så det er fritt valg.",
    wild: (name) => `Joker! ${name ?? "Du"} velger farge.`,
    alone: "Når du spiller alene, går turen som før.",
    standIn: (name) => `En robot spiller for ${name}.`,
    called: (name, call) => `${name} tipper at det ${call === "holds" ? "står" : "velter"}.`,
  },
};

export const words = translate({ en, nb });
