import { translate } from "../../i18n/words";

const en = {
  lobby: {
    removeAbout: (points: string) => `Their ${points} in this match would be lost.`,
    remove: "Remove",
    title: "Set up the table",
    levelOf: (name: string) => `How well ${name} plays`,
    handOf: (name: string) => `${name}’s hand`,
    hands: { careful: "Careful", blind: "Carefree", hasty: "Hasty" },
    gentle: "Gentle",
    gentleFor: (name: string) => `Gentle for ${name}`,
    gentleAbout:
      "Gentle is for small children: their blocks slide out easily, and they are stopped from taking one that holds the tower up.",
    addPerson: "Add a player here",
    addNamed: (name: string) => `Add ${name}`,
    remember: "Remember me",
    rememberAs: (name: string) => `Remember me: ${name}`,
    remembered: (name: string) => `${name} is now a player on this device.`,
    addBot: "Add a bot",
    teams: "Play in teams",
    noTeams: "No teams",
    teamOf: (name: string) => `${name}’s team`,
    teamsAbout:
      "A team takes turns and shares its points. Press your own sign again to play alone.",
    oneTeam: "One team has nobody to play against, so everyone plays alone.",
    begin: "Build the tower",
    waiting: (host: string) => `Waiting for ${host} to start`,
    theHost: "the host",
  },
  looks: {
    title: "Character and colour",
    change: (name: string) => `Change ${name}’s character and colour`,
    short: "Change",
    colours: {
      orange: "Orange",
      sky: "Sky blue",
      pink: "Pink",
      lime: "Lime",
      violet: "Violet",
      teal: "Teal",
      lemon: "Lemon",
      coral: "Coral",
      sand: "Sand",
      silver: "Silver",
    },
  },
};

const nb: typeof en = {
  lobby: {
    removeAbout: (points) => `Da mister spilleren ${points} i denne kampen.`,
    remove: "Fjern",
    title: "Gjør klart bordet",
    levelOf: (name) => `Hvor godt ${name} spiller`,
    handOf: (name) => `Hånden til ${name}`,
    hands: { careful: "Forsiktig", blind: "Uvøren", hasty: "Utålmodig" },
    gentle: "Med hjelp",
    gentleFor: (name) => `Med hjelp for ${name}`,
    gentleAbout:
      "Hjelp er for små barn: klossene deres glir lett ut, og de blir stoppet hvis de tar en som holder tårnet oppe.",
    addPerson: "Ny spiller her",
    addNamed: (name) => `Ta med ${name}`,
    remember: "Husk meg",
    rememberAs: (name) => `Husk meg: ${name}`,
    remembered: (name) => `${name} er nå en spiller på denne enheten.`,
    addBot: "Ny robot",
    teams: "Spill i lag",
    noTeams: "Ingen lag",
    teamOf: (name) => `Laget til ${name}`,
    teamsAbout:
      "Et lag bytter på og deler poengene. Trykk på merket ditt igjen for å spille alene.",
    oneTeam: "Ett lag har ingen å spille mot, så alle spiller alene.",
    begin: "Bygg tårnet",
    waiting: (host) => `Venter på at ${host} skal starte`,
    theHost: "verten",
  },
  looks: {
    title: "Figur og farge",
    change: (name) => `Bytt figur og farge for ${name}`,
    short: "Bytt",
    colours: {
      orange: "Oransje",
      sky: "Himmelblå",
      pink: "Rosa",
      lime: "Lime",
      violet: "Fiolett",
      teal: "Turkis",
      lemon: "Sitron",
      coral: "Korall",
      sand: "Sand",
      silver: "Sølv",
    },
  },
};

export const words = translate({ en, nb });
