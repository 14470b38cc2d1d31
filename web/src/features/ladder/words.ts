import { translate } from "../../i18n/words";

const en = {
  ladder: {
    tally: (beaten: number, of: number) =>
      `You have beaten ${beaten} of ${of}. Play any of them, one against one.`,
    beaten: "Beaten",
    gently: "Beaten on gentle",
    gentle: "Gentle",
    gentleAbout: "For small children. A win counts, and is marked.",
    about: {
      tumble: "Yanks, and forgets what holds the tower up.",
      dash: "Loves action blocks, and is always in a hurry.",
      doodle: "Likes the lowest block, and never tests it.",
      tock: "Taps a few blocks, and takes the loosest.",
      moss: "A careful hand, and tries to leave you plenty.",
      vix: "Leaves you as few safe blocks as it can.",
      sage: "Thinks many moves ahead.",
      atlas: "Feels the tower, and leaves you the tight ones.",
    },
  },
};

const nb: typeof en = {
  ladder: {
    tally: (beaten, of) => `Du har slått ${beaten} av ${of}. Spill mot hvem du vil, én mot én.`,
    beaten: "Slått",
    gently: "Slått med hjelp",
    gentle: "Med hjelp",
    gentleAbout: "For små barn. Seieren teller, og blir merket.",
    about: {
      tumble: "Røsker, og glemmer hva tårnet står på.",
      dash: "Elsker spesialklosser, og har det alltid travelt.",
      doodle: "Liker den nederste klossen, og kjenner aldri etter.",
      tock: "Kjenner på noen klosser, og tar den løseste.",
      moss: "Lett på hånden, og lar deg gjerne få velge.",
      vix: "Gir deg så få trygge klosser som mulig.",
      sage: "Tenker mange trekk fremover.",
      atlas: "Kjenner på tårnet, og lar de faste stå til deg.",
    },
  },
};

export const words = translate({ en, nb });
