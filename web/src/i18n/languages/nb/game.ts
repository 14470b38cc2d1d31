// Det som sies under spillet.

import type english from "../en/game";

const colours: Record<string, string> = { R: "rød", Y: "gul", G: "grønn", B: "blå" };
const plural: Record<string, string> = { R: "røde", Y: "gule", G: "grønne", B: "blå" };
const neuter: Record<string, string> = { R: "rødt", Y: "gult", G: "grønt", B: "blått" };
const faces: Record<string, string> = { D: "Trekk to", R: "Snu", S: "Stå over" };
const numerals: Record<string, string> = { 1: "ener", 2: "toer", 3: "treer", 4: "firer" };
export const blocks = (count: number) => `${count} ${count === 1 ? "kloss" : "klosser"}`;

export default {
  colour: (colour) => colours[colour] ?? "",
  block: (colour, face) => (colour === "W" ? "joker" : `${colours[colour]} ${faces[face] ?? face}`),

  seats: {
    host: "vert",
    bot: "robot",
    away: "borte",
    standIn: "robot er vikar",
    gentle: "med hjelp",
    you: "deg",
    next: "neste",
    trapper: "Felle!",
    score: (wins, topples) => `Vunnet ${wins} · Veltet ${topples}`,
    watchers: (count) => `${count} ser på`,
    clockwise: "Med klokka",
    anticlockwise: "Mot klokka",
  },

  turn: {
    yours: "Din tur",
    of: (name) => `${name} sin tur`,
    youBuild: "Du bygger tårnet",
    builds: (name) => `${name} bygger tårnet`,
    buildAbout: "Den som bygger, begynner",
    any: "Ta hvilken som helst kloss",
    dropped: "Fritt valg: ta hvilken du vil",
    colour: (colour) => `Ta en ${colours[colour]}`,
    either: (colour, face) => `Ta en ${colours[colour]} eller en ${faces[face] ?? numerals[face]}`,
    owed: (colour, nth) => `Ta et ${neuter[colour]} tall: ${nth}\u00a0av\u00a02`,
    stack: (block) => `Legg ${block} på toppen`,
    name: "Velg en farge",
    trapped: (by) => `${by ? `${by} la fella` : "En felle"}! Nå gjelder det.`,
    lastBlock: "Ingen er trygge. Gjør det beste ut av den siste!",
    soon: (turns) => (turns === 1 ? "Du er neste" : `Din tur om ${turns} trekk`),
    timer: (seconds) => `${seconds} s igjen`,
    grace: (seconds) => `Borte. En robot tar over om ${seconds} s`,
    tray: (seconds) => `Formen tas bort om ${seconds} s`,
    height: (levels, count) => `${levels} etasjer · ${count} stablet`,
  },

  hand: {
    shuffle: "Stokk om",
    lift: "Ta bort formen",
    tip: "Trykk på en kloss for å kjenne på den. Dra sakte for å få den ut.",
    steadyTip: "Trykk på en kloss med ramme for å ta den.",
    notTaken: "Ikke tatt. Trykk på den, eller dra den helt til toppen.",
    placeTip: "Dra den over en ledig plass og slipp, eller velg:",
    pickSlot: "Velg plass:",
    settling: "Hold pusten …",
    slot: (slot) => `Legg på plass ${slot}`,
    test: "Kjenn på",
    ease: "Lirk ut",
    stop: "Stopp",
    back: "Skyv tilbake",
    hint: "Tips",
    hurry: "Raske roboter",
    feels: { loose: "Løs", snug: "Trang", tight: "Fast", fatal: "Da faller det" },
    resistance: "Motstand",
    warning: "Tårnet rører seg!",
    paused: "Tårnet rører seg! Skyv klossen tilbake, eller lirk videre hvis du tør.",
    hintTake: (block) => `Prøv ${block} i gullringen.`,
    hintPlace: (place) => `Den ligger på ${place}.`,
    hintStack: (slot) => `Prøv plass ${slot}.`,
    hintName: (colour) => `Prøv ${colours[colour]}.`,
    react: (emoji) => `Send ${emoji}`,
  },

  lean: {
    steps: { straight: "Rett", slight: "Heller", strong: "Heller mye" },
    told: {
      straight: "Tårnet står rett.",
      slight: "Tårnet heller.",
      strong: "Tårnet heller mye.",
    },
    counter: (slot) => `Plass ${slot} retter det opp.`,
  },

  news: {
    took: (name, block) => `${name} tok ${block}.`,
    stacked: (name, slot) => `${name} la den på plass ${slot}.`,
    felt: (block, feel) => `${block}: ${feel}.`,
    skipped: (name) => `${name ?? "Du"} må stå over!`,
    reversed: (clockwise) => `Snu! Nå går turen ${clockwise ? "med" : "mot"} klokka.`,
    drawTwo: (name, colour) => `${name ?? "Du"} må ta to ${plural[colour]} tall!`,
    drawTwoDropped: "Trekk to faller bort!",
    noMatch: "Ingen passer, så det er fritt valg.",
    noSafeMatch: "Ingen som passer, er trygge, så det er fritt valg.",
    wild: (name) => `Joker! ${name ?? "Du"} velger farge.`,
    named: (name, colour) => `${name} valgte ${colours[colour]}.`,
    alone: "Når du spiller alene, går turen som før.",
    standIn: (name) => `En robot spiller for ${name}.`,
  },

  actions: {
    D: "Neste spiller tar to tallklosser i denne fargen, én om gangen.",
    R: "Turen går motsatt vei. Neste kloss må ha denne fargen.",
    S: "Neste spiller står over. Spilleren etter må ta denne fargen.",
    W: "Jokeren passer alltid, bortsett fra etter Trekk to. Den som tar den, velger neste farge.",
  },

  result: {
    youLost: "Du veltet tårnet!",
    lost: (name) => `${name} veltet tårnet!`,
    youWon: "Du vant!",
    won: (name) => `${name} vant!`,
    solo: (count) => `Du stablet ${blocks(count)}`,
    trapped: "Ingen av klossene var trygge.",
    gaveWay: "En etasje ga etter, og det teller som velt.",
    newBest: "Ny rekord!",
    again: "Spill igjen",
    change: "Endre bordet",
    title: "Resultatet",
    video: "Lagre video",
    filming: "Lager videoen. Det tar noen sekunder.",
    filmed: "Videoen er klar.",
    together: (levels) => `${levels} etasjer høyt!`,
    allTogether: "Dere bygde det sammen.",
    goal: (levels, best) => `${levels} etasjer${best ? ` · familierekord ${best}` : ""}`,
  },

  story: {
    trap: { title: "Fella", text: (name, block) => `${name} la den med ${block}.` },
    boldest: {
      title: "Dristigste trekk",
      text: (name, block, load) => `${name} tok ${block} under ${blocks(load)}.`,
    },
    closest: {
      title: "Nærmest velt",
      text: (name, block, mm) => `${name} fikk tårnet til å svaie ${mm} mm med ${block}.`,
    },
    last_match: {
      title: "Nærmest velt",
      text: (name, block) => `${name} fant den eneste trygge, ${block}.`,
    },
  },

  calls: {
    holds: "Det står",
    falls: "Det velter",
    made: (name, call) => `${name} tipper at det ${call === "holds" ? "står" : "velter"}.`,
    best: "Beste tipper",
    scored: (name, points) => `${name}, med ${points} poeng.`,
  },

  match: {
    game: (game, of) => `Spill ${game} av ${of}`,
    after: (game, of) => `Etter spill ${game} av ${of}`,
    final: "Sluttstilling",
    points: (points) => `${points}\u00a0p`,
    champions: (names) =>
      `${new Intl.ListFormat("nb").format(names)} er ${names.length > 1 ? "mestere" : "mester"}!`,
    byBlocks: "Like mange poeng, så flest stablede klosser vinner.",
    byLater: "Likt i poeng og klosser, så det seneste spillet avgjør.",
    next: "Neste spill",
    another: "Ny kamp",
  },

  lesson: {
    step: (step, of) => `Steg ${step} av ${of}`,
    test: "Trykk på en kloss med ramme og kjenn på den. Løs er best.",
    tight: "Den sitter fast. Prøv en annen, eller dytt den ut med flere trykk.",
    fatal: "Tårnet står ikke uten den. Se etter en annen.",
    pull: "Dra den sakte ut på langs. Rører tårnet seg, så slipp!",
    take: "Trykk på en kloss med ramme. La hver etasje beholde midten eller begge sidene.",
    stack: "Dra den over en ledig plass på toppen og slipp, eller velg en bokstav.",
    flat: {
      test: "Trykk på en kloss med ramme og kjenn på den. Løs er best.",
      tight: "Den sitter fast. Prøv en annen, eller dytt den ut med flere trykk.",
      pull: "Trykk på Lirk ut. Den stopper hvis tårnet rører seg.",
      stack: "Legg den på toppen: velg en ledig plass nedenfor.",
    },
    keys: {
      take: "Velg en kloss med piltastene, og trykk Enter for å ta den.",
      tight: "Den sitter fast. Prøv en annen, eller dytt den ut med Enter.",
      test: "Velg en kloss med piltastene, og trykk Enter for å kjenne på den. Løs er best.",
      pull: "Trykk P eller Lirk ut for å dra den ut. Den stopper hvis tårnet rører seg.",
      stack: "Legg den på toppen: trykk bokstaven til en ledig plass.",
    },
    done: "Sånn, ja! Hver kloss bestemmer den neste. De som passer, har ramme.",
    skip: "Hopp over",
    finish: "Skjønner",
  },

  tower: {
    title: "Tårnet",
    level: (level) => `Etasje ${level}`,
    empty: "tom",
    match: "passer",
    fatal: "etasjen klarer seg ikke uten",
    noWebGL: "Nettleseren kan ikke tegne tårnet i 3D, så her er det flatt. Spillet er det samme.",
    noReplay: "Nettleseren kan ikke vise reprisen i 3D, men du kan bla gjennom trekkene.",
  },

  keys: {
    title: "Taster",
    list: [
      ["← → ↑ ↓", "Bla mellom klossene som passer"],
      ["Enter, T", "Kjenn på klossen, eller ta den med stø hånd"],
      ["P", "Lirk den ut, eller stopp"],
      ["Esc", "Skyv den tilbake"],
      ["A B C", "Legg den på den plassen"],
      ["1 2 3 4", "Velg rød, gul, grønn eller blå"],
      ["W", "Si hvem sin tur det er, og hva som skal tas"],
      ["H", "Tips"],
      ["Q E + −", "Drei og zoom"],
      ["M", "Lyd av eller på"],
      ["R", "Regler"],
      ["?", "Denne listen"],
    ],
  },

  rules: {
    title: "Regler",
    steps: [
      "Ta en kloss med samme farge eller tall som den forrige. Den må ligge under den øverste hele etasjen.",
      "Legg den på toppen. Øverste etasje skal ha tre klosser før dere begynner på en ny.",
      "Velter du tårnet, taper du. Spilleren før deg vinner.",
    ],
    care: "Trykk på en kloss for å kjenne om den er løs. Dra sakte, og slipp hvis tårnet blir med. En fast kloss kan dyttes ut med mange små trykk, men de går skjevt. Heller tårnet, så stable på motsatt side.",
    trap: "En etasje står på midtklossen eller på begge sideklossene. Du må ta en kloss som passer selv om ingen er trygge, så prøv å sette nestemann fast.",
    camera: "Dra ved siden av tårnet for å gå rundt det. Knip eller rull for å zoome.",
    names: { D: "Trekk to", R: "Snu", S: "Stå over", W: "Joker" },
  },
} satisfies typeof english;
