import { translate } from "../../i18n/words";

const en = {
  progress: {
    kept: "Your progress is kept in this browser.",
    save: "Save progress",
    load: "Load progress",
    loaded: "The file’s progress has been added to yours.",
  },
};

const nb: typeof en = {
  progress: {
    kept: "Fremgangen din ligger i denne nettleseren.",
    save: "Lagre fremgang",
    load: "Hent fremgang",
    loaded: "Fremgangen i filen er lagt til din.",
  },
};

export const words = translate({ en, nb });
