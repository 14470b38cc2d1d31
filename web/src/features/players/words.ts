import { translate } from "../../i18n/words";

const en = {
  notes: {
    gentle: "Gentle",
    host: "host",
    bot: "bot",
    standIn: "bot stands in",
    you: "you",
    next: "next",
    trapper: "Trap!",
    watchers: (count: number) => `${count} watching`,
  },
};

const nb: typeof en = {
  notes: {
    gentle: "Med hjelp",
    host: "vert",
    bot: "robot",
    standIn: "robot er vikar",
    you: "deg",
    next: "neste",
    trapper: "Felle!",
    watchers: (count) => `${count} ser på`,
  },
};

export const words = translate({ en, nb });
