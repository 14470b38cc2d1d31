import { translate } from "../../i18n/words";

const en = {
  owner: {
    mine: "I run this server",
    key: "The server’s key",
    keyAbout: "The key is in the file host-key.txt, in the folder where Stacko keeps its games.",
    useKey: "Use the key",
    becomeHost: "Become host",
    hosting: "You are the host.",
    playersAbout: "To give a player back to a device, open them and show their link.",
    morePlayers: "Show more players",
    tables: "Tables",
    noTables: "There are no tables yet.",
  },
  quit: {
    label: "Quit Stacko",
    title: "Quit Stacko?",
    about: "Play stops on every screen. The games are kept until you start it again.",
    done: "Stacko has quit. You can close this tab.",
  },
  backups: {
    title: "Backup",
    about: "One file with every player, table and game. Keep it to yourself: it opens all of them.",
    download: "Download a backup",
    restore: "Restore a backup",
    restoring: "Restoring the backup…",
    restored: "The backup is restored.",
    replaceTitle: "Replace the games?",
    replaceAbout: (file: string) =>
      `There are games here already, and those in ${file} would take their place. A copy of the present ones stays in Stacko’s folder.`,
    replace: "Replace",
  },
  deviceBackups: {
    about: "One file with every player and game. It restores on any device, not on a server.",
    replaceAbout: (file: string) =>
      `The players and games on this device will be gone, and those in ${file} take their place.`,
  },
};

const nb: typeof en = {
  owner: {
    mine: "Jeg driver denne serveren",
    key: "Serverens nøkkel",
    keyAbout: "Nøkkelen står i filen host-key.txt, i mappen der Stacko har spillene sine.",
    useKey: "Bruk nøkkelen",
    becomeHost: "Bli vert",
    hosting: "Du er vert.",
    playersAbout: "Åpne en spiller og vis lenken for å gi spilleren tilbake til en enhet.",
    morePlayers: "Vis flere spillere",
    tables: "Bord",
    noTables: "Det finnes ingen bord ennå.",
  },
  quit: {
    label: "Avslutt Stacko",
    title: "Avslutte Stacko?",
    about: "Spillet stopper på alle skjermer. Spillene er lagret til du starter det igjen.",
    done: "Stacko er avsluttet. Du kan lukke denne fanen.",
  },
  backups: {
    title: "Sikkerhetskopi",
    about: "Én fil med alle spillere, bord og spill. Hold den for deg selv: den åpner alle sammen.",
    download: "Last ned en kopi",
    restore: "Gjenopprett en kopi",
    restoring: "Gjenoppretter kopien …",
    restored: "Kopien er gjenopprettet.",
    replaceTitle: "Erstatte spillene?",
    replaceAbout: (file) =>
      `Det finnes allerede spill her, og spillene i ${file} tar plassen deres. En kopi av de nåværende blir liggende i mappen til Stacko.`,
    replace: "Erstatt",
  },
  deviceBackups: {
    about:
      "Én fil med alle spillere og spill. Den kan gjenopprettes på alle enheter, men ikke på en server.",
    replaceAbout: (file) =>
      `Spillerne og spillene på denne enheten blir borte, og de i ${file} tar plassen deres.`,
  },
};

export const words = translate({ en, nb });
