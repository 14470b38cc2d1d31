import { translate } from "../../i18n/words";

const en = {
  tv: {
    scan: "Scan to play",
    join: "Join",
    firstIsHost: "The first to join is the host.",
    starts: (name: string) => `${name} starts the game from their phone.`,
    theHost: "The host",
    steady: "Steady hands",
    timer: (seconds: number) => `${seconds} seconds for each block`,
    pressForSound: "Press any key for sound",
  },
};

const nb: typeof en = {
  tv: {
    scan: "Skann for å spille",
    join: "Bli med",
    firstIsHost: "Den første som blir med, er vert.",
    starts: (name) => `${name} starter spillet fra mobilen.`,
    theHost: "Verten",
    steady: "Stø hånd",
    timer: (seconds) => `${seconds} sekunder per kloss`,
    pressForSound: "Trykk en tast for lyd",
  },
};

export const words = translate({ en, nb });
