import { translate } from "../../i18n/words";

const en = {
  twists: {
    names: {
      ice: ["Ice", "Blocks slip out, and take others along."],
      wobbly: ["Wobbly table", "Pull when the table is level."],
      heavy: ["Heavy", "Iron blocks! Mind where you stack them."],
      dark: ["Lights out", "Point at the tower to shine your torch."],
      gold: ["Gold", "Each gold block is worth a point."],
      hurry: ["Hurry", "Stack before the fuse burns out!"],
      die: ["The die", "The die says which colour to take."],
      ruin: ["Ruin", "A tall old tower, full of holes."],
    },
    chosen: (count: number) => `Twists: ${count || "none"}`,
    inAMatch: "After the first game, whoever is last picks one of two.",
    inAGame: "Tick one to play it, or several to take them in turn.",
    needsWobble: "Not with steady hands.",
    youPick: "You pick the twist",
    picks: (name: string) => `The twist is up to ${name}`,
    why: "Last place chooses",
    pickIn: (seconds: number) => `${seconds} s to pick`,
    fuse: (seconds: number) => `Fuse: ${seconds} s`,
    level: "Level: pull now",
    tilting: "Tilting",
  },
};

const nb: typeof en = {
  twists: {
    names: {
      ice: ["Is", "Klossene glir lett, og drar med seg andre."],
      wobbly: ["Vippebord", "Dra når bordet står rett."],
      heavy: ["Tungt", "Jernklosser! Pass på hvor du legger dem."],
      dark: ["Mørkt", "Pek på tårnet for å lyse med lykten."],
      gold: ["Gull", "Hver gullkloss gir ett poeng."],
      hurry: ["Hastverk", "Stable før lunten brenner ut!"],
      die: ["Terningen", "Terningen sier hvilken farge du skal ta."],
      ruin: ["Ruin", "Et høyt, gammelt tårn fullt av hull."],
    },
    chosen: (count) => `Vrier: ${count || "ingen"}`,
    inAMatch: "Etter første spill velger den som ligger sist, én av to.",
    inAGame: "Kryss av for én for å spille den, eller flere for å ta dem etter tur.",
    needsWobble: "Ikke med stø hånd.",
    youPick: "Du velger vri",
    picks: (name) => `${name} velger vri`,
    why: "Sisteplassen bestemmer",
    pickIn: (seconds) => `${seconds} s til å velge`,
    fuse: (seconds) => `Lunte: ${seconds} s`,
    level: "Rett: dra nå",
    tilting: "Vipper",
  },
};

export const words = translate({ en, nb });

/** Its name, and its line. */
export const twistText = (twist: keyof typeof en.twists.names): string =>
  words.value.twists.names[twist].join(". ");
