import { blocks } from "../../i18n/en";
import { klosser } from "../../i18n/nb";
import { translate } from "../../i18n/words";

const en = {
  tv: {
    title: "The big screen",
    open: "New table",
    back: (code: string) => `Back to the big screen of ${code}`,
  },
  start: {
    tagline: "Match it. Pull it. Stack it. Don’t let it fall.",
    play: "Play",
    goOn: "Go on with your game",
    usual: "A new game",
    withFriends: "With friends",
    today: "Today",
    more: "More",
    settings: "Settings",
    bots: "Play against bots",
    friends: "Play with friends",
    friendsAbout: "At one screen or on your own phones",
    passAbout: "Pass this device round",
    tv: "Play on the TV",
    tvAbout: "One big screen, phones as hands",
    full: "Stacko is full just now. Games under way go on, and you can still join one.",
    solo: "Build alone",
    physicsBest: (count: number) => `Best: ${blocks(count)}`,
    steadyBest: (count: number) => `Best: ${blocks(count)} with steady hands`,
    known: "Played before?",
    learn: "Learn to play",
    trialsAbout: "Win stars, hats and rooms",
    code: "Table code or link",
    join: "Join",
    show: "Show",
    kept: (days: number): string =>
      days
        ? `Tables are kept for ${days} ${days === 1 ? "day" : "days"} after the last move, or one day if no game began.`
        : "Every game is kept until someone deletes it.",
    unofficial: "Unofficial. UNO Stacko is a trademark of Mattel.",
    referee: "Referee for a real tower",
    refereeAbout: "Whose turn it is, and what to take",
  },
};

const nb: typeof en = {
  tv: {
    title: "Storskjermen",
    open: "Nytt bord",
    back: (code) => `Tilbake til storskjermen for ${code}`,
  },
  start: {
    tagline: "Finn en lik. Dra den ut. Ikke velt tårnet.",
    play: "Spill",
    goOn: "Fortsett spillet ditt",
    usual: "Et nytt spill",
    withFriends: "Med venner",
    today: "I dag",
    more: "Mer",
    settings: "Innstillinger",
    bots: "Spill mot roboter",
    friends: "Spill med venner",
    friendsAbout: "På samme skjerm eller hver sin mobil",
    passAbout: "Send denne enheten rundt",
    tv: "Spill på TV-en",
    tvAbout: "Én stor skjerm, mobilen som hånd",
    full: "Stacko er fullt akkurat nå. Spill som er i gang, fortsetter, og du kan bli med i dem.",
    solo: "Bygg alene",
    physicsBest: (count) => `Rekord: ${klosser(count)}`,
    steadyBest: (count) => `Rekord: ${klosser(count)} med stø hånd`,
    known: "Har du spilt før?",
    learn: "Lær å spille",
    trialsAbout: "Vinn stjerner, hatter og rom",
    code: "Bordkode eller lenke",
    join: "Bli med",
    show: "Vis",
    kept: (days) =>
      days
        ? `Bord lagres i ${days} ${days === 1 ? "dag" : "dager"} etter siste trekk, eller én dag hvis ingen har spilt.`
        : "Alle spill tas vare på til noen sletter dem.",
    unofficial: "Uoffisielt. UNO Stacko er et varemerke som tilhører Mattel.",
    referee: "Dommer for et ekte tårn",
    refereeAbout: "Hvem sin tur det er, og hva som skal tas",
  },
};

export const words = translate({ en, nb });
