import { translate } from "../../i18n/words";

const en = {
  lesson: {
    step: (step: number, of: number) => `Lesson ${step} of ${of}`,
    test: "Tap a framed block to test it. Loose is best, and tight is risky.",
    tight: "That one is tight. Try another, or keep tapping to walk it out.",
    fatal: "The tower cannot stand without that one. Look for another.",
    pull: "Now drag it slowly out, along its length. If the tower moves, let go!",
    take: "Press a framed block to take it. Leave each level its middle block, or both sides.",
    stack: "Put it on top: drag it over a free slot and let go, or press a letter.",
    flat: {
      test: "Press a framed block to test it. Loose is best.",
      tight: "That one is tight. Try another, or keep testing to walk it out.",
      pull: "Now press Ease out. It stops if the tower moves.",
      stack: "Put it on top: pick a free slot below.",
    },
    keys: {
      take: "Choose a match with the arrow keys and press Enter to take it.",
      tight: "That one is tight. Try another, or keep pressing Enter to walk it out.",
      test: "Choose a match with the arrow keys and press Enter to test it. Loose is best.",
      pull: "Press P or Ease out to draw it out. It stops if the tower moves.",
      stack: "Put it on top: press the letter of a free slot.",
    },
    done: "That’s it! Each block stacked decides what comes next. Matches have a frame.",
    finish: "Got it",
  },
};

const nb: typeof en = {
  lesson: {
    step: (step, of) => `Steg ${step} av ${of}`,
    test: "Trykk på en kloss med ramme og kjenn på den. Løs er best.",
    tight: "Den sitter fast. Prøv en annen, eller dytt den ut med flere trykk.",
    fatal: "Tårnet står ikke uten den. Se etter en annen.",
    pull: "Dra den sakte ut på langs. Rører tårnet seg, så slipp!",
    take: "Trykk på en kloss med ramme. La hver etasje beholde midten eller begge sidene.",
    stack: "Dra den over en ledig plass på toppen og slipp, eller velg en bokstav.",
    flat: {
      test: "Trykk på en kloss med ramme og kjenn på den. Løs er best.",
      tight: "Den sitter fast. Prøv en annen, eller dytt den ut med flere trykk.",
      pull: "Trykk på Lirk ut. Den stopper hvis tårnet rører seg.",
      stack: "Legg den på toppen: velg en ledig plass nedenfor.",
    },
    keys: {
      take: "Velg en kloss med piltastene, og trykk Enter for å ta den.",
      tight: "Den sitter fast. Prøv en annen, eller dytt den ut med Enter.",
      test: "Velg en kloss med piltastene, og trykk Enter for å kjenne på den. Løs er best.",
      pull: "Trykk P eller Lirk ut for å dra den ut. Den stopper hvis tårnet rører seg.",
      stack: "Legg den på toppen: trykk bokstaven til en ledig plass.",
    },
    done: "Sånn, ja! Hver kloss bestemmer den neste. De som passer, har ramme.",
    finish: "Skjønner",
  },
};

export const words = translate({ en, nb });
