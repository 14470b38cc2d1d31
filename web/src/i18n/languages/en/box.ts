// What is said of block sets, a family's settings, and the referee for a real tower.

import { blocks } from "./game";

export default {
  sets: {
    title: "Blocks",
    names: {
      standard: "Standard",
      "four-wilds": "Four Wilds",
      numbers: "Numbers only",
      short: "Short tower",
      own: "Our own mix",
    },
    party:
      "So that everyone gets to play, a party this large has a taller tower with fewer action blocks.",
    edit: "Edit",
    show: "Show",
    use: "Use this mix",
    total: (count: number, levels: number) => `${blocks(count)}, in ${levels} levels`,
    notWhole: "Each count must be a whole number, from 0.",
    tooFew: (least: number, count: number) =>
      `A tower needs ${least} blocks, for two levels. This has ${count}.`,
    tooMany: (most: number, count: number) => `A tower can have ${most} blocks. This has ${count}.`,
  },

  family: {
    title: "Shared settings",
    share: "Share these settings and names",
    copy: "Copy the settings’ link",
    use: "Set up a table like this",
    broken: "That link’s settings are cut short or damaged. Ask for it again.",
  },

  referee: {
    title: "Referee for a real tower",
    short: "Referee",
    about: "Whose turn it is, and what to take",
    order: "Enter the names clockwise, from the one who builds.",
    add: "Add a player",
    begin: "Begin",
    stacked: "What was stacked?",
    colourFirst: "Choose the colour first",
    noMatch: (block: string) => `The ${block} is no match.`,
    dropped: "What you entered after that was not counted. Enter it again.",
    putBack: "Take it back",
    overrule: "Allow it",
    undo: "Undo",
    none: "No block matches",
    noneSafe: "No safe match",
    fell: "It fell",
    timeUp: "Time is up!",
    score: "The evening’s score",
    aloud: "Say it aloud",
    end: "End the evening",
  },
};
