import { blocks } from "../../i18n/en";
import { klosser } from "../../i18n/nb";
import { translate } from "../../i18n/words";

const en = {
  choosing: {
    newName: "A new player’s name",
    add: "Add",
    elsewhere:
      "Is your player on another device? Open their page there, and show their link. Whoever started Stacko may be able to give it to you too.",
    claim: "This link brings a player to this device.",
    take: "Play here too",
  },
  profile: {
    name: "Name",
    dress: "Change character and colour",
    play: "Play",
    deleteThis: "Delete this player",
    deleteTitle: (name: string) => `Delete ${name}?`,
    deleteAbout: "Their streak, stars and bests go, on every device. This cannot be undone.",
    delete: "Delete",
  },
  earned: {
    soFar: "So far",
    solved: (count: number) => `${count} solved`,
    stars: (count: number) => `${count} ${count === 1 ? "star" : "stars"}`,
    beaten: (count: number, of: number) => `${count} of ${of} beaten`,
    bests: "Bests",
    alone: "Alone",
    together: (names: string): string => (names ? `Together: ${names}` : "Together"),
    ways: { physics: "Wobbly tower", steady: "Steady hands", gentle: "Gentle" },
    units: { blocks, levels: (count: number) => `${count} levels` },
    rivals: "Against others",
    guest: "A guest",
    games: (count: number) => `${count} ${count === 1 ? "game" : "games"}`,
    record: (wins: number, losses: number) => `Won ${wins} · Lost ${losses}`,
    recent: "Recent games",
    results: {
      won: "Won",
      toppled: "Knocked it over",
      stood: "Played",
      alone: "Built alone",
      together: "Built together",
    },
  },
  devices: {
    title: "Devices",
    count: (count: number) => `This player is on ${count} ${count === 1 ? "device" : "devices"}.`,
    warning: "Whoever has their link can play as them, so keep it private.",
    show: "Show a link for another device",
    renew: "Replace the link with a new one",
    qr: "QR code for this player",
    withdraw: "Withdraw the link",
    withdrawn: "The link no longer works.",
    takeHere: "Add to this device",
    leave: { this: "Remove from this device", others: "Remove from other devices" },
    leaveAbout: {
      this: (name: string) => `${name} stays on the other devices, with all their progress.`,
      others: (name: string) => `${name} stays on this device alone, and their link stops working.`,
    },
    remove: "Remove",
  },
  file: {
    save: "Save progress",
    load: "Load progress",
    loaded: "The file’s progress has been added.",
  },
};

const nb: typeof en = {
  choosing: {
    newName: "Navn på ny spiller",
    add: "Legg til",
    elsewhere:
      "Er spilleren din på en annen enhet? Åpne spillerens side der, og vis lenken. Den som startet Stacko, kan kanskje også gi deg den.",
    claim: "Denne lenken henter en spiller til denne enheten.",
    take: "Spill her også",
  },
  profile: {
    name: "Navn",
    dress: "Bytt figur og farge",
    play: "Spill",
    deleteThis: "Slett spilleren",
    deleteTitle: (name) => `Slette ${name}?`,
    deleteAbout:
      "Dager på rad, stjerner og rekorder forsvinner på alle enheter. Det kan ikke angres.",
    delete: "Slett",
  },
  earned: {
    soFar: "Så langt",
    solved: (count) => `${count} løst`,
    stars: (count) => `${count} ${count === 1 ? "stjerne" : "stjerner"}`,
    beaten: (count, of) => `${count} av ${of} slått`,
    bests: "Rekorder",
    alone: "Alene",
    together: (names) => (names ? `Sammen: ${names}` : "Sammen"),
    ways: { physics: "Vaklende tårn", steady: "Stø hånd", gentle: "Med hjelp" },
    units: { blocks: klosser, levels: (count) => `${count} etasjer` },
    rivals: "Mot andre",
    guest: "En gjest",
    games: (count) => `${count} spill`,
    record: (wins, losses) => `Vant ${wins} · Tapte ${losses}`,
    recent: "Siste spill",
    results: {
      won: "Vant",
      toppled: "Veltet tårnet",
      stood: "Var med",
      alone: "Bygde alene",
      together: "Bygde sammen",
    },
  },
  devices: {
    title: "Enheter",
    count: (count) => `Spilleren er på ${count} ${count === 1 ? "enhet" : "enheter"}.`,
    warning: "Den som har lenken, kan spille som denne spilleren, så hold den for deg selv.",
    show: "Vis en lenke til en annen enhet",
    renew: "Bytt ut lenken med en ny",
    qr: "QR-kode til denne spilleren",
    withdraw: "Trekk tilbake lenken",
    withdrawn: "Lenken virker ikke lenger.",
    takeHere: "Legg til på denne enheten",
    leave: { this: "Fjern fra denne enheten", others: "Fjern fra andre enheter" },
    leaveAbout: {
      this: (name) => `${name} blir værende på de andre enhetene, med all fremgangen.`,
      others: (name) => `${name} blir bare værende på denne enheten, og lenken slutter å virke.`,
    },
    remove: "Fjern",
  },
  file: {
    save: "Lagre fremgang",
    load: "Hent fremgang",
    loaded: "Fremgangen i filen er lagt til.",
  },
};

export const words = translate({ en, nb });
