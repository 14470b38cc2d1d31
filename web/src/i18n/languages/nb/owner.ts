import type english from "../en/owner";

export default {
  owner: {
    title: "Styr Stacko",
    mine: "Jeg driver denne serveren",
    key: "Serverens nøkkel",
    keyAbout: "Nøkkelen står i filen host-key.txt, i mappen der Stacko har spillene sine.",
    useKey: "Bruk nøkkelen",
    becomeHost: "Bli vert",
    hosting: "Du er vert.",
    tables: "Bord",
    noTables: "Det finnes ingen bord ennå.",
    deleteTable: (code) => `Slett bord ${code}`,
    deleteAbout: (names) =>
      `${names && `Spillere: ${names}. `}Alle spillene ved bordet og de delte lenkene til dem forsvinner, for alle. Det kan ikke angres.`,
    delete: "Slett",
    cancel: "Avbryt",
    deleted: "Bordet er slettet.",
  },

  phones: {
    title: "Mobiler",
    open: "Slipp inn mobiler",
    close: "Steng for mobiler",
    closed: "Akkurat nå er det bare denne maskinen som når Stacko.",
    askOwner: "Mobiler kan ikke bli med ennå. Be den som startet Stacko, om å slippe dem inn.",
    fixed: "Stacko ble startet bare for denne maskinen, så mobiler kan ikke bli med.",
    at: (link) => `Andre enheter kan åpne ${link}`,
    address: "Adresse",
    noneYet: "Ingen mobil har kommet ennå. Kan det være dette?",
    causes: [
      "Mobilen bruker mobildata. Koble den til samme wifi som maskinen.",
      "En av dem er på et gjestenett, som holder enhetene fra hverandre.",
      "Brannmuren på maskinen stenger. Tillat Stacko eller Python der.",
    ],
  },

  backups: {
    title: "Sikkerhetskopi",
    about: "Én fil med alle bord og spill. Hold den for deg selv: den åpner alle sammen.",
    download: "Last ned en kopi",
    restore: "Gjenopprett en kopi",
    restoring: "Gjenoppretter kopien …",
    restored: "Kopien er gjenopprettet.",
    replaceTitle: "Erstatte spillene?",
    replaceAbout: (file) =>
      `Det finnes allerede spill her, og spillene i ${file} tar plassen deres. En kopi av de nåværende blir liggende i mappen til Stacko.`,
    replace: "Erstatt",
  },
} satisfies typeof english;
