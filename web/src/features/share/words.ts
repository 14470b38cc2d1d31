import { translate } from "../../i18n/words";

const en = {
  sharing: {
    share: "Share",
    copy: "Copy",
    send: "Send",
    copied: "Copied. Paste it anywhere.",
    notCopied: "The text is selected. Copy it from there.",
  },
};

const nb: typeof en = {
  sharing: {
    share: "Del",
    copy: "Kopier",
    send: "Send",
    copied: "Kopiert. Lim det inn der du vil.",
    notCopied: "Teksten er markert. Kopier den derfra.",
  },
};

export const words = translate({ en, nb });
