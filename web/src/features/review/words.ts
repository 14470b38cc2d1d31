import { colours } from "../../i18n/en";
import { farger } from "../../i18n/nb";
import { translate } from "../../i18n/words";

const en = {
  review: {
    tryAs: (name: string) => `Try it as ${name}`,
    thinking: "Going through the game…",
    nothing: "No block has been taken yet.",
    take: "Move",
    safe: "Safe matches",
    sway: "Sway",
    point: (name: string, safe: number, mm: number | null) =>
      `${name} had ${safe} safe ${safe === 1 ? "match" : "matches"}.${mm ? ` The tower swayed ${mm} mm.` : ""}`,
    proved: "For sure",
    estimate: "Maybe",
    assumes: "That is, if nobody’s hand slips.",
    unproved: "It is too early to tell.",
    turning_point: (name: string) =>
      `The turning point: from here, ${name} loses unless the others slip up.`,
    likelyTurn: (name: string) => `This is probably where it went wrong for ${name}.`,
    missed_win: (name: string) => `${name} missed a sure win.`,
    tight_pull: (name: string) => `${name} pulled a tight block when a looser one matched.`,
    betterTake: (block: string, level: number) => `The ${block} on level ${level} was better.`,
    betterColour: (colour: string) => `It was better to name ${colours[colour]}.`,
    betterSlot: (slot: string) => `It was better to stack it in slot ${slot}.`,
    nextMark: "Next mistake",
    tryIt: "Try it from here",
  },
};

const nb: typeof en = {
  review: {
    tryAs: (name) => `Prøv som ${name}`,
    thinking: "Går gjennom spillet …",
    nothing: "Ingen kloss er tatt ennå.",
    take: "Trekk",
    safe: "Trygge klosser",
    sway: "Svai",
    point: (name, safe, mm) =>
      `${name} hadde ${safe} ${safe === 1 ? "trygg kloss" : "trygge klosser"}.${mm ? ` Tårnet svaiet ${mm} mm.` : ""}`,
    proved: "Helt sikkert",
    estimate: "Kanskje",
    assumes: "Så lenge ingen skjelver på hånden.",
    unproved: "Det er for tidlig å si.",
    turning_point: (name) => `Vendepunktet: herfra taper ${name} hvis ikke de andre gjør feil.`,
    likelyTurn: (name) => `Det var trolig her det gikk galt for ${name}.`,
    missed_win: (name) => `${name} overså en sikker seier.`,
    tight_pull: (name) => `${name} dro i en fast kloss selv om en løsere passet.`,
    betterTake: (block, level) => `Det var bedre å ta ${block} i etasje ${level}.`,
    betterColour: (colour) => `Det var bedre å velge ${farger[colour]}.`,
    betterSlot: (slot) => `Det var bedre å legge den på plass ${slot}.`,
    nextMark: "Neste feil",
    tryIt: "Prøv herfra",
  },
};

export const words = translate({ en, nb });
