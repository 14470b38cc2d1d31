import { translate } from "../../i18n/words";

const en = {
  files: {
    open: "Open a saved game",
    save: "Save as a file",
    video: "Save video",
    filming: "Making the video. It takes a few seconds.",
    filmed: "The video is ready.",
  },
  replay: {
    fell: "The tower fell.",
    title: "Replay",
    play: "Play",
    pause: "Pause",
    time: "Time",
    toTable: "To the table",
    shared: (names: string) => `A game of Stacko: ${names}`,
    beginning: "The tower is built.",
    move: (move: number, of: number) => `Move ${move} of ${of}`,
    nextGame: "The next game has started.",
    openAgain: "Open a saved game to see its replay.",
    turningPoint: "Turning point",
    lostFrom: (name: string) => `From here, ${name} loses unless the others slip up.`,
    noReplay: "This browser cannot draw the replay in 3D. You can still step through the moves.",
  },
};

const nb: typeof en = {
  files: {
    open: "Åpne et lagret spill",
    save: "Lagre som fil",
    video: "Lagre video",
    filming: "Lager videoen. Det tar noen sekunder.",
    filmed: "Videoen er klar.",
  },
  replay: {
    fell: "Tårnet veltet.",
    title: "Reprise",
    play: "Spill av",
    pause: "Pause",
    time: "Tid",
    shared: (names) => `Et spill Stacko: ${names}`,
    toTable: "Til bordet",
    beginning: "Tårnet er bygd.",
    move: (move, of) => `Trekk ${move} av ${of}`,
    nextGame: "Neste spill har startet.",
    openAgain: "Åpne et lagret spill for å se reprisen.",
    turningPoint: "Vendepunkt",
    lostFrom: (name) => `Herfra har ${name} ingen utvei hvis de andre spiller riktig.`,
    noReplay: "Nettleseren kan ikke vise reprisen i 3D, men du kan bla gjennom trekkene.",
  },
};

export const words = translate({ en, nb });
