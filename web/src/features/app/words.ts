import { translate } from "../../i18n/words";

const en = {
  unsaved:
    "This browser’s storage is full or turned off. Your seat and your progress will be gone if you reload or close the page.",
};

const nb: typeof en = {
  unsaved:
    "Lagringen i denne nettleseren er full eller slått av. Plassen og fremgangen din forsvinner hvis du laster siden på nytt eller lukker den.",
};

export const words = translate({ en, nb });
