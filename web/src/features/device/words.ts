import { translate } from "../../i18n/words";

const en = {
  device: {
    title: "Keep your games",
    loading: "Getting the game ready",
    stopped: {
      download: "Stacko did not arrive whole. Check the connection.",
      storage: "This browser’s storage is full or turned off, and Stacko needs it to keep a game.",
      start: "Stacko could not start in this browser. Update it, or try another.",
      elsewhere: "Stacko is now open in another tab. Play there, or here.",
    },
    atRisk: "This browser may delete your games and stars, for instance after a week away.",
    keep: "Keep them safe",
    later: "Not now",
    homeScreen: "Home screen",
    homeAbout: "There Stacko opens like an app, and the browser leaves its games alone.",
    addToHome: "Add to the home screen",
    byHand:
      "Choose “Add to Home Screen” in the browser’s menu, or under Share. On an iPhone or iPad it starts empty: download a backup here, and restore it there.",
  },
};

const nb: typeof en = {
  device: {
    title: "Ta vare på spillene",
    loading: "Gjør spillet klart",
    stopped: {
      download: "Stacko ble ikke lastet helt ned. Sjekk nettforbindelsen.",
      storage:
        "Lagringen i denne nettleseren er full eller slått av, og Stacko trenger den for å huske spillet.",
      start: "Stacko kunne ikke starte i denne nettleseren. Oppdater den, eller prøv en annen.",
      elsewhere: "Stacko er nå åpent i en annen fane. Spill der, eller her.",
    },
    atRisk: "Nettleseren kan slette spillene og stjernene dine, for eksempel etter en ukes pause.",
    keep: "Ta vare på dem",
    later: "Ikke nå",
    homeScreen: "Hjem-skjermen",
    homeAbout: "Der åpnes Stacko som en app, og nettleseren lar spillene være i fred.",
    addToHome: "Legg til på Hjem-skjermen",
    byHand:
      "Velg «Legg til på Hjem-skjerm» i nettleserens meny, eller under Del. På iPhone og iPad starter den tom: last ned en kopi her, og gjenopprett den der.",
  },
};

export const words = translate({ en, nb });
