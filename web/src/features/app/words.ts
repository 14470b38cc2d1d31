import { translate } from "../../i18n/words";

const en = {
  unsaved:
    "This browser’s storage is full or turned off. Your choices, and a guest’s seat, will be gone if you reload or close the page.",
  noCookies: "This browser refuses cookies, so you play as a guest. Your progress is not kept.",
};

const nb: typeof en = {
  unsaved:
    "Lagringen i denne nettleseren er full eller slått av. Valgene dine, og plassen til en gjest, forsvinner hvis du laster siden på nytt eller lukker den.",
  noCookies:
    "Nettleseren avviser informasjonskapsler, så du spiller som gjest. Fremgangen din blir ikke lagret.",
};

export const words = translate({ en, nb });
