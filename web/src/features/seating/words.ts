import { translate } from "../../i18n/words";

const en = {
  guests: {
    title: "Guests",
    label: (name: string, number: number): string =>
      name ? `${name} (guest ${number})` : `Guest ${number}`,
    youAre: (number: number) => `You are watching as guest ${number}.`,
    notes: { watching: "watching", waiting: "plays in the next game", removed: "removed" },
    ask: "Ask for a seat in the next game",
    askShort: "Ask for a seat",
    waiting: "You have a seat in the next game.",
    withdraw: "Withdraw",
    full: "All ten seats are taken. You can watch.",
    removed: "The host has removed you. You can watch.",
    allow: (name: string) => `Allow ${name} back`,
    allowed: "The host has allowed you back.",
    seated: "You have a seat now.",
    hosting: "You are the host now.",
    giveTo: (name: string) => `Give ${name}’s seat to`,
    me: "Me",
    give: "Give the seat",
    take: "Take the seat",
    yourName: "Your name",
    sit: "Take a seat",
  },
  carry: {
    title: "Move my seat to another device",
    warning: "Whoever has this link can play as you. Keep it to yourself.",
    show: "Show my private link",
    about: "Open it on the other device. At a new address, paste it under With friends.",
    qr: "QR code for your private link",
  },
};

const nb: typeof en = {
  guests: {
    title: "Gjester",
    label: (name, number) => (name ? `${name} (gjest ${number})` : `Gjest ${number}`),
    youAre: (number) => `Du ser på som gjest ${number}.`,
    notes: { watching: "ser på", waiting: "er med i neste spill", removed: "fjernet" },
    ask: "Be om plass i neste spill",
    askShort: "Be om plass",
    waiting: "Du har plass i neste spill.",
    withdraw: "Trekk deg",
    full: "Alle ti plassene er opptatt. Du kan se på.",
    removed: "Verten har fjernet deg. Du kan se på.",
    allow: (name) => `Slipp inn ${name} igjen`,
    allowed: "Verten har sluppet deg inn igjen.",
    seated: "Nå har du en plass.",
    hosting: "Nå er du vert.",
    giveTo: (name) => `Gi plassen til ${name} videre til`,
    me: "Meg",
    give: "Gi bort plassen",
    take: "Ta plassen",
    yourName: "Navnet ditt",
    sit: "Sett deg",
  },
  carry: {
    title: "Flytt plassen min til en annen enhet",
    warning: "Den som har denne lenken, kan spille som deg. Hold den for deg selv.",
    show: "Vis den private lenken min",
    about: "Åpne den på den andre enheten. På en ny adresse limer du den inn under Med venner.",
    qr: "QR-kode til den private lenken din",
  },
};

export const words = translate({ en, nb });
