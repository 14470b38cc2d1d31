import { translate } from "../../i18n/words";

const en = {
  lean: {
    steps: { straight: "Straight", slight: "Leaning", strong: "Leaning far" },
    told: {
      straight: "The tower stands straight.",
      slight: "The tower leans.",
      strong: "The tower leans far.",
    },
    counter: (slot: string) => `Slot ${slot} helps to balance it.`,
  },
};

const nb: typeof en = {
  lean: {
    steps: { straight: "Rett", slight: "Heller", strong: "Heller mye" },
    told: {
      straight: "Tårnet står rett.",
      slight: "Tårnet heller.",
      strong: "Tårnet heller mye.",
    },
    counter: (slot) => `Plass ${slot} retter det opp.`,
  },
};

export const words = translate({ en, nb });
