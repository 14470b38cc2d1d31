import { colours } from "../../i18n/en";
import { farger } from "../../i18n/nb";
import { translate } from "../../i18n/words";

const en = {
  review: {
    tryAs: (name: string) => `Try it as ${name}`,
    thinking: "Going through the game…",
    nothing: "No block has been taken yet.",
    take: "Take",
    safe: "Safe matches",
    sway: "Sway",
    point: (name: string, safe: number, mm: number | null) =>
      `${name} had ${safe} safe ${safe === 1 ? "match" : "matches"}.${mm ? ` The tower swayed ${mm} mm.` : ""}`,
    proved: "Proved",
    estimate: "Estimate",
    assumes: "That assumes that no safe pull fails.",
    unproved: "Nothing is proved this early.",
    turning_point: (name: string) =>
      `The turning point: from here, best play leaves ${name} no way out.`,
    likelyTurn: (name: string) => `This is probably where it went wrong for ${name}.`,
    missed_win: (name: string) => `${name} missed a forced win.`,
    tight_pull: (name: string) => `${name} pulled a tight block when a looser one matched.`,
    betterTake: (block: string, place: string) => `Better was the ${block} at ${place}.`,
    betterColour: (colour: string) => `Better was to name ${colours[colour]}.`,
    betterSlot: (slot: string) => `Better was to stack it in slot ${slot}.`,
    nextMark: "Next mark",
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
    proved: "Bevist",
    estimate: "Anslag",
    assumes: "Det forutsetter at ingen trygge trekk mislykkes.",
    unproved: "Ingenting er bevist så tidlig.",
    turning_point: (name) => `Vendepunktet: herfra har ${name} ingen utvei mot beste spill.`,
    likelyTurn: (name) => `Det var trolig her det gikk galt for ${name}.`,
    missed_win: (name) => `${name} overså en sikker seier.`,
    tight_pull: (name) => `${name} dro i en fast kloss selv om en løsere passet.`,
    betterTake: (block, place) => `Det var bedre å ta ${block} på ${place}.`,
    betterColour: (colour) => `Det var bedre å velge ${farger[colour]}.`,
    betterSlot: (slot) => `Det var bedre å legge den på plass ${slot}.`,
    nextMark: "Neste merke",
    tryIt: "Prøv herfra",
  },
};

export const words = translate({ en, nb });
