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
    gold: (count: number) => `${count} gold`,
  },
  teams: ["Team Sun", "Team Moon", "Team Leaf", "Team Wave"],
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
    gold: (count) => `${count} gull`,
  },
  teams: ["Lag Sol", "Lag Måne", "Lag Blad", "Lag Bølge"],
};

export const words = translate({ en, nb });
