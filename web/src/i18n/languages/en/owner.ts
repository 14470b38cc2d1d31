// What is said to and of the server's owner: phones, tables and backups.

export default {
  owner: {
    title: "Manage Stacko",
    mine: "I run this server",
    key: "The server’s key",
    keyAbout: "The key is in the file host-key.txt, in the folder where Stacko keeps its games.",
    useKey: "Use the key",
    becomeHost: "Become host",
    hosting: "You are the host.",
    tables: "Tables",
    noTables: "There are no tables yet.",
    deleteTable: (code: string) => `Delete table ${code}`,
    deleteAbout: (names: string) =>
      `${names && `Players: ${names}. `}All of its games and their shared links go, for everyone. This cannot be undone.`,
    delete: "Delete",
    cancel: "Cancel",
    deleted: "The table is deleted.",
  },

  phones: {
    title: "Phones",
    open: "Let phones join",
    close: "Stop letting phones join",
    closed: "Only this computer can reach Stacko just now.",
    askOwner: "Phones cannot join yet. Ask whoever started Stacko to let them in.",
    fixed: "Stacko was started for this computer alone, so phones cannot join.",
    at: (link: string) => `Other devices can open ${link}`,
    address: "Address",
    noneYet: "No phone has come yet. Is it one of these?",
    causes: [
      "The phone is on mobile data. Put it on this computer’s Wi-Fi.",
      "One of them is on a guest network, which keeps devices apart.",
      "This computer’s firewall stops it. Allow Stacko or Python there.",
    ],
  },

  backups: {
    title: "Backup",
    about: "One file with every table and game. Keep it to yourself: it opens all of them.",
    download: "Download a backup",
    restore: "Restore a backup",
    restoring: "Restoring the backup…",
    restored: "The backup is restored.",
    replaceTitle: "Replace the games?",
    replaceAbout: (file: string) =>
      `There are games here already, and those in ${file} would take their place. A copy of the present ones stays in Stacko’s folder.`,
    replace: "Replace",
  },
};
