// What is said during a game.

const colours: Record<string, string> = { R: "red", Y: "yellow", G: "green", B: "blue" };
const faces: Record<string, string> = { D: "Draw Two", R: "Reverse", S: "Skip" };
export const blocks = (count: number) => `${count} ${count === 1 ? "block" : "blocks"}`;

export default {
  colour: (colour: string) => colours[colour] ?? "",
  block: (colour: string, face: string) =>
    colour === "W" ? "Wild" : `${colours[colour]} ${faces[face] ?? face}`,

  seats: {
    host: "host",
    bot: "bot",
    away: "away",
    standIn: "bot stands in",
    you: "you",
    gentle: "gentle",
    next: "next",
    trapper: "Trap!",
    score: (wins: number, topples: number) => `Wins ${wins} · Topples ${topples}`,
    watchers: (count: number) => `${count} watching`,
    clockwise: "Clockwise",
    anticlockwise: "Anticlockwise",
  },

  turn: {
    yours: "Your turn",
    of: (name: string) => `${name}’s turn`,
    youBuild: "You build the tower",
    builds: (name: string) => `${name} builds the tower`,
    buildAbout: "The builder goes first",
    any: "Take any block",
    dropped: "Free choice: take any block",
    colour: (colour: string) => `Take ${colours[colour]}`,
    either: (colour: string, face: string) => `Take ${colours[colour]} or a ${faces[face] ?? face}`,
    owed: (colour: string, nth: number) =>
      `Take a ${colours[colour]} number: ${nth}\u00a0of\u00a02`,
    stack: (block: string) => `Stack the ${block} on top`,
    name: "Name a colour",
    trapped: (by: string | null): string =>
      `${by ? `${by} set the trap` : "A trap"}! Time for a last stand.`,
    lastBlock: "No match is safe. Make the last one count!",
    soon: (turns: number): string => (turns === 1 ? "You’re next" : `Your turn in ${turns}`),
    timer: (seconds: number) => `${seconds} s left`,
    grace: (seconds: number) => `Away. A bot moves in ${seconds} s`,
    tray: (seconds: number) => `The tray goes in ${seconds} s`,
    height: (levels: number, count: number) => `${levels} levels · ${count} stacked`,
  },

  hand: {
    shuffle: "Shuffle",
    lift: "Take the tray away",
    tip: "Tap a block to test it. Drag it slowly to pull it out.",
    steadyTip: "Press a framed block to take it.",
    notTaken: "Not taken. Press it, or drag it all the way to the top.",
    placeTip: "Drag it over a free slot and let go, or pick one:",
    pickSlot: "Pick a slot:",
    settling: "Hold your breath…",
    slot: (slot: string) => `Stack in slot ${slot}`,
    test: "Test",
    ease: "Ease out",
    stop: "Stop",
    back: "Put back",
    hint: "Hint",
    hurry: "Hurry the bots",
    feels: { loose: "Loose", snug: "Snug", tight: "Tight", fatal: "It would fall" },
    resistance: "Resistance",
    warning: "The tower is moving!",
    paused: "The tower is moving! Put the block back, or ease on if you dare.",
    hintTake: (block: string) => `Try the ${block} in the gold ring.`,
    hintPlace: (place: string) => `It is at ${place}.`,
    hintStack: (slot: string) => `Try slot ${slot}.`,
    hintName: (colour: string) => `Try ${colours[colour]}.`,
    react: (emoji: string) => `Send ${emoji}`,
  },

  lean: {
    steps: { straight: "Straight", slight: "Leaning", strong: "Leaning far" },
    told: {
      straight: "The tower stands straight.",
      slight: "The tower leans.",
      strong: "The tower leans far.",
    },
    counter: (slot: string) => `Slot ${slot} helps to balance it.`,
  },

  news: {
    took: (name: string, block: string) => `${name} took the ${block}.`,
    stacked: (name: string, slot: string) => `${name} stacked it in slot ${slot}.`,
    felt: (block: string, feel: string) => `The ${block}: ${feel}.`,
    skipped: (name: string | null): string => (name ? `${name} is skipped!` : "You are skipped!"),
    reversed: (clockwise: boolean): string =>
      `Reverse! Play goes ${clockwise ? "clockwise" : "anticlockwise"}.`,
    drawTwo: (name: string | null, colour: string) =>
      `${name ?? "You"} must take two ${colours[colour]} numbers!`,
    drawTwoDropped: "This Draw Two is let off!",
    noMatch: "Nothing matches, so any block may be taken.",
    noSafeMatch: "No match is safe, so any block may be taken.",
    wild: (name: string | null) => `Wild! ${name ? `${name} names` : "You name"} a colour.`,
    named: (name: string, colour: string) => `${name} named ${colours[colour]}.`,
    alone: "Alone, it changes no turns.",
    standIn: (name: string) => `A bot is moving for ${name}.`,
  },

  actions: {
    D: "The next player takes two number blocks of this colour, one at a time.",
    R: "Play changes direction. The next block must have this colour.",
    S: "The next player misses a turn. The one after must match this colour.",
    W: "A Wild can be taken instead of a match, except for a Draw Two. Its taker names the next colour.",
  },

  result: {
    youLost: "You knocked it over!",
    lost: (name: string) => `${name} knocked it over!`,
    youWon: "You win!",
    won: (name: string) => `${name} wins!`,
    solo: (count: number) => `You stacked ${blocks(count)}`,
    trapped: "No match was safe.",
    gaveWay: "A level gave way, and that counts as a fall.",
    newBest: "A new best!",
    again: "Play again",
    change: "Change the table",
    title: "The result",
    video: "Save video",
    filming: "Making the video. It takes a few seconds.",
    filmed: "The video is ready.",
    together: (levels: number) => `${levels} levels high!`,
    allTogether: "You built it together.",
    goal: (levels: number, best: number) =>
      `${levels} levels${best ? ` · family best ${best}` : ""}`,
  },

  story: {
    trap: {
      title: "The trap",
      text: (name: string, block: string, _: number) => `${name} set it with the ${block}.`,
    },
    boldest: {
      title: "Boldest pull",
      text: (name: string, block: string, load: number) =>
        `${name} took the ${block} from under ${blocks(load)}.`,
    },
    closest: {
      title: "Closest call",
      text: (name: string, block: string, mm: number) =>
        `${name} swayed the tower ${mm} mm with the ${block}.`,
    },
    last_match: {
      title: "Closest call",
      text: (name: string, block: string, _: number) =>
        `${name} found the only safe match, the ${block}.`,
    },
  },

  calls: {
    holds: "It holds",
    falls: "It falls",
    made: (name: string, call: string) => `${name} calls that it ${call}.`,
    best: "Best caller",
    scored: (name: string, points: number) => `${name}, with a score of ${points}.`,
  },

  match: {
    game: (game: number, of: number) => `Game ${game} of ${of}`,
    after: (game: number, of: number) => `After game ${game} of ${of}`,
    final: "Final standings",
    points: (points: number) => `${points}\u00a0${points === 1 ? "pt" : "pts"}`,
    champions: (names: string[]): string =>
      names.length > 1
        ? `${new Intl.ListFormat("en-GB").format(names)} are the champions!`
        : `${names[0]} is the champion!`,
    byBlocks: "Level on points, so the most blocks stacked wins.",
    byLater: "Level on points and blocks, so the later game decides.",
    next: "Next game",
    another: "New match",
  },

  lesson: {
    step: (step: number, of: number) => `Lesson ${step} of ${of}`,
    test: "Tap a framed block to test it. Loose is best, and tight is risky.",
    tight: "That one is tight. Try another, or keep tapping to walk it out.",
    fatal: "The tower cannot stand without that one. Look for another.",
    pull: "Now drag it slowly out, along its length. If the tower moves, let go!",
    take: "Press a framed block to take it. Leave each level its middle block, or both sides.",
    stack: "Put it on top: drag it over a free slot and let go, or press a letter.",
    flat: {
      test: "Press a framed block to test it. Loose is best.",
      tight: "That one is tight. Try another, or keep testing to walk it out.",
      pull: "Now press Ease out. It stops if the tower moves.",
      stack: "Put it on top: pick a free slot below.",
    },
    keys: {
      take: "Choose a match with the arrow keys and press Enter to take it.",
      tight: "That one is tight. Try another, or keep pressing Enter to walk it out.",
      test: "Choose a match with the arrow keys and press Enter to test it. Loose is best.",
      pull: "Press P or Ease out to draw it out. It stops if the tower moves.",
      stack: "Put it on top: press the letter of a free slot.",
    },
    done: "That’s it! Each block stacked decides what comes next. Matches have a frame.",
    skip: "Skip",
    finish: "Got it",
  },

  tower: {
    title: "The tower",
    level: (level: number) => `Level ${level}`,
    empty: "empty",
    match: "matches",
    fatal: "its level cannot spare it",
    noWebGL: "This browser cannot draw the tower in 3D, so here it is flat. The game is the same.",
    noReplay: "This browser cannot draw the replay in 3D. You can still step through the moves.",
  },

  keys: {
    title: "Keys",
    list: [
      ["← → ↑ ↓", "Step through the matches"],
      ["Enter, T", "Test the block, or take it with steady hands"],
      ["P", "Ease it out, or stop"],
      ["Esc", "Put it back"],
      ["A B C", "Stack it in that slot"],
      ["1 2 3 4", "Name red, yellow, green or blue"],
      ["W", "Say whose turn it is and what to take"],
      ["H", "Hint"],
      ["Q E + −", "Turn and zoom"],
      ["M", "Sound on or off"],
      ["R", "Rules"],
      ["?", "This list"],
    ],
  },

  rules: {
    title: "Rules",
    steps: [
      "Take a block that has the same colour or number as the last one stacked. It must come from below the highest complete level.",
      "Stack it on top. The top level gets three blocks before a new one starts.",
      "Knock the tower over and you lose. The player before you wins.",
    ],
    care: "Tap a block to feel whether it is loose. Pull slowly, and let go if the tower starts to follow. More taps can walk a tight block out, but they go crooked. If the tower leans, stack on the other side.",
    trap: "A level stands on its middle block, or on both sides. You must take a match even when none can be spared, so try to leave the next player nothing safe.",
    camera: "Drag beside the tower to walk round it. Pinch or scroll to zoom.",
    names: { D: "Draw Two", R: "Reverse", S: "Skip", W: "Wild" },
  },
};
