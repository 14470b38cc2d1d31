import { blocks } from "../../i18n/en";
import { klosser } from "../../i18n/nb";
import { translate } from "../../i18n/words";

const en = {
  list: {
    unfinished: "Unfinished games",
    finished: "Finished games",
    table: (code: string) => `Table ${code}`,
    unlisted: "Your games could not be looked up",
    dismiss: (game: string) => `Hide ${game}`,
    dismissed: "The game is hidden. Your seat is kept.",
    showDismissed: "Show hidden games",
    notBegun: "Not begun",
    stacked: (count: number) => `${blocks(count)} stacked`,
  },
  deleting: {
    deleteTable: (code: string) => `Delete table ${code}`,
    deleteAbout: (names: string) =>
      `${names && `Players: ${names}. `}All of its games and their shared links go, for everyone. This cannot be undone.`,
    delete: "Delete",
    deleted: "The table is deleted.",
  },
};

const nb: typeof en = {
  list: {
    unfinished: "Påbegynte spill",
    finished: "Ferdige spill",
    table: (code) => `Bord ${code}`,
    unlisted: "Fikk ikke hentet spillene dine",
    dismiss: (game) => `Skjul ${game}`,
    dismissed: "Spillet er skjult. Du beholder plassen din.",
    showDismissed: "Vis skjulte spill",
    notBegun: "Ikke startet",
    stacked: (count) => `${klosser(count)} stablet`,
  },
  deleting: {
    deleteTable: (code) => `Slett bord ${code}`,
    deleteAbout: (names) =>
      `${names && `Spillere: ${names}. `}Alle spillene ved bordet og de delte lenkene til dem forsvinner, for alle. Det kan ikke angres.`,
    delete: "Slett",
    deleted: "Bordet er slettet.",
  },
};

export const words = translate({ en, nb });
