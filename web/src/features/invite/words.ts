import { translate } from "../../i18n/words";

const en = {
  invite: {
    passRound:
      "Add a player for each of you, and pass this device round. For phones and a TV, run Stacko on a computer at home.",
    scan: "Scan this, or open the link and you’re in.",
    qr: "QR code for this table",
    code: "Code",
    copy: "Copy link",
    copied: "The link is copied.",
    notCopied: "The link is selected. Copy it from there.",
    screen: "Open the big screen",
  },
  phones: {
    title: "Phones",
    open: "Let phones join",
    close: "Stop letting phones join",
    closed: "Only this computer can reach Stacko just now.",
    askOwner: "Phones cannot join yet. Ask whoever started Stacko to let them in.",
    fixed: "Stacko does not know its address on the network yet. Open it by that address once.",
    at: (link: string) => `Other devices can open ${link}`,
    tv: "In a TV’s browser, open",
    address: "Address",
    noneYet: "No phone has come yet. Is it one of these?",
    causes: [
      "The phone is on mobile data. Put it on this computer’s Wi-Fi.",
      "One of them is on a guest network, which keeps devices apart.",
      "This computer’s firewall stops it. Allow Stacko or Python there.",
    ],
  },
};

const nb: typeof en = {
  invite: {
    passRound:
      "Legg til en spiller for hver av dere, og send enheten rundt. Vil dere bruke mobiler og TV, kjører dere Stacko på en datamaskin hjemme.",
    scan: "Skann koden eller åpne lenken, så er du med.",
    qr: "QR-kode til dette bordet",
    code: "Kode",
    copy: "Kopier lenken",
    copied: "Lenken er kopiert.",
    notCopied: "Lenken er markert. Kopier den derfra.",
    screen: "Åpne storskjermen",
  },
  phones: {
    title: "Mobiler",
    open: "Slipp inn mobiler",
    close: "Steng for mobiler",
    closed: "Akkurat nå er det bare denne maskinen som når Stacko.",
    askOwner: "Mobiler kan ikke bli med ennå. Be den som startet Stacko, om å slippe dem inn.",
    fixed: "Stacko kjenner ikke adressen sin på nettverket ennå. Åpne det på den adressen én gang.",
    at: (link) => `Andre enheter kan åpne ${link}`,
    tv: "I nettleseren på TV-en åpner du",
    address: "Adresse",
    noneYet: "Ingen mobil har kommet ennå. Kan det være dette?",
    causes: [
      "Mobilen bruker mobildata. Koble den til samme wifi som maskinen.",
      "En av dem er på et gjestenett, som holder enhetene fra hverandre.",
      "Brannmuren på maskinen stenger. Tillat Stacko eller Python der.",
    ],
  },
};

export const words = translate({ en, nb });
