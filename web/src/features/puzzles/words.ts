import { translate } from "../../i18n/words";

const en = {
  puzzles: {
    about: "Leave your rival no safe match. Only one block starts the trap.",
    ofDay: "Puzzle of the day",
    harder: "Harder through the week",
    number: (number: number) => `Puzzle ${number}`,
    small: (number: number) => `Small puzzle ${number}`,
    grade: (grade: number) => `Difficulty ${grade} of 5`,
    goal: (takes: number): string =>
      takes ? `Trap them in ${takes} ${takes === 1 ? "move" : "moves"}` : "Spring the trap",
    goOn: "Right so far. Go on!",
    refuting: "Not that one. Watch…",
    solved: "Trapped! You solved it.",
    wrong: "Now it is you who has no safe match.",
    fell: "That block held the tower up.",
    slow: "That wins too, but not soon enough.",
    starred: "Solved in one go",
    solvedMark: "Solved",
    hint: (block: string) => `Try the ${block} in the gold ring.`,
    next: "Next puzzle",
    all: "All puzzles",
    solid: "Show the tower in 3D",
    you: "You",
    rival: "Your rival",
    themes: {
      small: ["Small towers", "Make your rival take a block that holds the tower up."],
      count: ["Counting", "A level stands on its middle block or both sides. Count what is safe."],
      skip: ["Skip", "With two players, a Skip gives you another turn."],
      "draw-two": ["Draw Two", "Your rival must find two safe numbers of one colour."],
      wild: ["The right colour", "After a Wild, you choose what your rival must take."],
      dry: ["Using up a colour", "Use up a colour’s safe blocks, and then ask for it."],
    },
  },
};

const nb: typeof en = {
  puzzles: {
    about: "Sett motstanderen fast. Bare én kloss starter fella.",
    ofDay: "Dagens nøtt",
    harder: "Vanskeligere utover i uka",
    number: (number) => `Nøtt ${number}`,
    small: (number) => `Liten nøtt ${number}`,
    grade: (grade) => `Nivå ${grade} av 5`,
    goal: (takes) => (takes ? `Fang motstanderen på ${takes} trekk` : "La fella klappe igjen"),
    goOn: "Riktig så langt. Fortsett!",
    refuting: "Ikke den. Se her …",
    solved: "Fanget! Du klarte det.",
    wrong: "Nå er det du som ikke har noen trygge klosser.",
    fell: "Den klossen holdt tårnet oppe.",
    slow: "Det vinner også, men ikke raskt nok.",
    starred: "Løst på første forsøk",
    solvedMark: "Løst",
    hint: (block) => `Prøv ${block} i gullringen.`,
    next: "Neste nøtt",
    all: "Alle nøttene",
    solid: "Vis tårnet i 3D",
    you: "Du",
    rival: "Motstanderen",
    themes: {
      small: ["Små tårn", "Få motstanderen til å ta en kloss som holder tårnet oppe."],
      count: ["Telling", "En etasje står på midtklossen eller begge sidene. Tell de trygge."],
      skip: ["Stå over", "Med to spillere gir Stå over deg et nytt trekk."],
      "draw-two": ["Trekk to", "Motstanderen må finne to trygge tall i samme farge."],
      wild: ["Riktig farge", "Etter en joker velger du hva motstanderen må ta."],
      dry: ["Tøm en farge", "Bruk opp de trygge klossene i en farge, og krev den etterpå."],
    },
  },
};

export const words = translate({ en, nb });
