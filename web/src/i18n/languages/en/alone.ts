// What is said of the daily, puzzles, the review and the ladder.

import game, { blocks } from "./game";

export default {
  daily: {
    number: (number: number) => `No. ${number}`,
    play: "Play",
    firstCounts: "The first try counts, with no hints",
    practise: "Practise",
    practice: "That was practice. What counts is the first try with physics and the plain rules.",
    hinted: "Your first try had a hint, so it does not count.",
    par: (gold: number, silver: number, bronze: number) =>
      `Par is ${blocks(gold)}, for gold. Silver is ${silver} and bronze ${bronze}.`,
    parOnly: (par: number) => `Par ${par}`,
    parComing: "The careful bot is setting the par…",
    score: (count: number, par: number) => `${blocks(count)}${par ? ` · par ${par}` : ""}`,
    medals: { gold: "Gold!", silver: "Silver!", bronze: "Bronze!" },
    streak: (days: number) => `${days} ${days === 1 ? "day" : "days"} in a row`,
    history: "Last two weeks",
    earlier: "Previous month",
    later: "Next month",
    share: "Share",
    copy: "Copy",
    send: "Send",
    copied: "Copied. Paste it anywhere.",
    notCopied: "The text is selected. Copy it from there.",
  },

  progress: {
    kept: "Your progress is kept in this browser.",
    save: "Save progress",
    load: "Load progress",
    loaded: "The file’s progress has been added to yours.",
  },

  puzzles: {
    title: "Puzzles",
    about: "Leave your rival no safe match. Only one first take wins.",
    ofDay: "Puzzle of the day",
    harder: "Harder through the week",
    number: (number: number) => `Puzzle ${number}`,
    grade: (grade: number) => `Grade ${grade} of 5`,
    goal: (takes: number): string => (takes ? `Trap them in ${takes}` : "Spring the trap"),
    goOn: "Right so far. Go on!",
    refuting: "Not that one. Watch…",
    solved: "Trapped! You solved it.",
    wrong: "Now it is you who has no safe match.",
    fell: "That level cannot spare it.",
    slow: "That wins too, but not soon enough.",
    starred: "Solved in one go",
    solvedMark: "Solved",
    hint: (block: string, place: string) => `Try the ${block} at ${place}.`,
    next: "Next puzzle",
    all: "All puzzles",
    solid: "Show the tower in 3D",
    you: "You",
    rival: "Your rival",
    themes: {
      count: ["Counting", "A level stands on its middle block or both sides. Count what is safe."],
      skip: ["Skip", "With two players, a Skip gives you another take."],
      "draw-two": ["Draw Two", "Your rival must find two safe numbers of one colour."],
      wild: ["The right colour", "After a Wild, you choose what your rival must take."],
      dry: ["Running a colour dry", "Use up a colour’s safe blocks, and then ask for it."],
    },
  },

  review: {
    title: "Where did it go wrong?",
    thinking: "Going through the game…",
    nothing: "No block has been taken yet.",
    take: "Take",
    safe: "Safe matches",
    sway: "Sway",
    point: (name: string, safe: number, mm: number | null) =>
      `${name} had ${safe} safe ${safe === 1 ? "match" : "matches"}.${mm ? ` The tower swayed ${mm} mm.` : ""}`,
    proved: "Proved",
    estimate: "Estimate",
    assumes: "That assumes that no safe pull fails.",
    unproved: "Nothing is proved this early.",
    turning_point: (name: string) =>
      `The turning point: from here, best play leaves ${name} no way out.`,
    likelyTurn: (name: string) => `This is probably where it went wrong for ${name}.`,
    missed_win: (name: string) => `${name} missed a forced win.`,
    tight_pull: (name: string) => `${name} pulled a tight block when a looser one matched.`,
    betterTake: (block: string, place: string) => `Better was the ${block} at ${place}.`,
    betterColour: (colour: string) => `Better was to name ${game.colour(colour)}.`,
    betterSlot: (slot: string) => `Better was to stack it in slot ${slot}.`,
    nextMark: "Next mark",
    tryIt: "Try it from here",
  },

  ladder: {
    title: "Bot ladder",
    tally: (beaten: number, of: number) =>
      `You have beaten ${beaten} of ${of}. Play any of them, one against one.`,
    beaten: "Beaten",
    about: {
      tumble: "Yanks, and forgets what holds the tower up.",
      dash: "Loves action blocks, and is always in a hurry.",
      doodle: "Likes the lowest block, and never tests it.",
      tock: "Taps a few blocks, and takes the loosest.",
      moss: "A careful hand, and tries to leave you plenty.",
      vix: "Leaves you as few safe blocks as it can.",
      sage: "Thinks many moves ahead.",
      atlas: "Feels the tower, and leaves you the tight ones.",
    },
  },
};
