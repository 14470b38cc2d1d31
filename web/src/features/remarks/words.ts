// Each bot's lines. The host says who speaks, and of what.

import { translate } from "../../i18n/words";
import type { Remark, RoomView, SeatView } from "../../protocol/types";

type Lines = Record<NonNullable<SeatView["bot"]>, Record<Remark["occasion"], string>>;

const en: Lines = {
  easy: {
    first: "I did it! Is that how it goes?",
    own_close_call: "Oh! It wiggled!",
    close_call: "How did you do that?",
    hit: "Ooh, that one was for me!",
    own_fall: "Oops. What a noise!",
    fall: "Don’t worry. Towers do that.",
  },
  medium: {
    first: "One up. Off we go!",
    own_close_call: "Phew. That was close.",
    close_call: "Nicely saved!",
    hit: "Fair play. Well spotted.",
    own_fall: "My fault. Good game, all!",
    fall: "Bad luck. Well played!",
  },
  hard: {
    first: "A tidy start.",
    own_close_call: "Closer than I had planned.",
    close_call: "That took a steady hand.",
    hit: "A strong move. I respect it.",
    own_fall: "My mistake. Well done, all.",
    fall: "A good fight. Thank you.",
  },
  tumble: {
    first: "Yoink! Got one!",
    own_close_call: "Wheee! It’s still up!",
    close_call: "Ooh, do that again!",
    hit: "Bonk! Right on the antenna!",
    own_fall: "Crash! My favourite part!",
    fall: "Best crash ever!",
  },
  dash: {
    first: "Done! Next, next, next!",
    own_close_call: "Too fast? Never!",
    close_call: "Wow! Even I stood still!",
    hit: "Zap! That’s my kind of block!",
    own_fall: "Down in a flash. Again!",
    fall: "Quick, let’s build another!",
  },
  doodle: {
    first: "What a pretty block that was.",
    own_close_call: "Oh, was the tower dancing?",
    close_call: "It swayed like a tree. Lovely.",
    hit: "Hm? Me? I was daydreaming.",
    own_fall: "Look, I made a pattern.",
    fall: "It looks like confetti now.",
  },
  tock: {
    first: "Tick, tock. One on top.",
    own_close_call: "My clock skipped a beat.",
    close_call: "Saved in the nick of time!",
    hit: "Well timed, that block.",
    own_fall: "Ding! Time to tidy up.",
    fall: "Your time will come.",
  },
  moss: {
    first: "Gently does it.",
    own_close_call: "There, there, tower.",
    close_call: "Breathe out. You did well.",
    hit: "No harm done, friend.",
    own_fall: "Ah well. Things grow back.",
    fall: "Never mind. It was a fine tower.",
  },
  vix: {
    first: "And so the plan begins.",
    own_close_call: "I meant to do that. Mostly.",
    close_call: "Ooh, daring. I like it.",
    hit: "Sneaky! I’m almost proud.",
    own_fall: "Outfoxed! Well played.",
    fall: "So close. Next time, eh?",
  },
  sage: {
    first: "Every tower grows by one block.",
    own_close_call: "It bends, but it does not break.",
    close_call: "Patience, well rewarded.",
    hit: "A wise choice of block.",
    own_fall: "Today I learned something.",
    fall: "Each fall teaches the next pull.",
  },
  atlas: {
    first: "Light as a feather.",
    own_close_call: "Steady, tower. I have you.",
    close_call: "Strong nerves, my friend!",
    hit: "Ho! I felt that one.",
    own_fall: "Too heavy, even for me!",
    fall: "You held it up with honour.",
  },
};

const nb: Lines = {
  easy: {
    first: "Jeg klarte det! Er det sånn?",
    own_close_call: "Oi! Det vrikket!",
    close_call: "Hvordan fikk du til det?",
    hit: "Å, den var til meg!",
    own_fall: "Oisann. For et bråk!",
    fall: "Ikke vær lei deg. Tårn gjør sånt.",
  },
  medium: {
    first: "Én på plass. Nå kjører vi!",
    own_close_call: "Puh. Det var nære på.",
    close_call: "Godt reddet!",
    hit: "Helt greit. Godt sett.",
    own_fall: "Min feil. Takk for spillet!",
    fall: "Uflaks. Godt spilt!",
  },
  hard: {
    first: "En ryddig start.",
    own_close_call: "Nærmere enn jeg hadde tenkt.",
    close_call: "Det krevde stø hånd.",
    hit: "Et sterkt trekk. Respekt.",
    own_fall: "Min feil. Godt gjort, dere.",
    fall: "En god kamp. Takk skal du ha.",
  },
  tumble: {
    first: "Svisj! Jeg fikk en!",
    own_close_call: "Jippi! Det står ennå!",
    close_call: "Å, gjør det igjen!",
    hit: "Boink! Midt på antennen!",
    own_fall: "Brak! Det beste jeg vet!",
    fall: "Tidenes beste brak!",
  },
  dash: {
    first: "Ferdig! Neste, neste, neste!",
    own_close_call: "For fort? Aldri!",
    close_call: "Oi! Selv jeg sto stille!",
    hit: "Svopp! Sånne klosser liker jeg!",
    own_fall: "Nede på et blunk. Igjen!",
    fall: "Fort, vi bygger et nytt!",
  },
  doodle: {
    first: "For en pen kloss det var.",
    own_close_call: "Å, danset tårnet?",
    close_call: "Det svaiet som et tre. Så fint.",
    hit: "Hm? Meg? Jeg dagdrømte.",
    own_fall: "Se, jeg laget et mønster.",
    fall: "Nå ser det ut som konfetti.",
  },
  tock: {
    first: "Tikk, takk. Én på toppen.",
    own_close_call: "Klokken min hoppet over et slag.",
    close_call: "Reddet i siste sekund!",
    hit: "Den klossen kom på sekundet.",
    own_fall: "Ding! På tide å rydde.",
    fall: "Din tid kommer.",
  },
  moss: {
    first: "Rolig og forsiktig.",
    own_close_call: "Så, så, tårn.",
    close_call: "Pust ut. Det gikk fint.",
    hit: "Ingen skade skjedd, min venn.",
    own_fall: "Ja, ja. Alt gror igjen.",
    fall: "Ikke tenk på det. Det var et fint tårn.",
  },
  vix: {
    first: "Og slik begynner planen.",
    own_close_call: "Det var meningen. Nesten.",
    close_call: "Å, så dristig. Det liker jeg.",
    hit: "Lurt! Jeg er nesten stolt.",
    own_fall: "Overlistet! Godt spilt.",
    fall: "Så nære. Neste gang, hva?",
  },
  sage: {
    first: "Alle tårn vokser én kloss om gangen.",
    own_close_call: "Det bøyer seg, men brister ikke.",
    close_call: "Tålmodighet lønner seg.",
    hit: "Et klokt valg av kloss.",
    own_fall: "I dag lærte jeg noe.",
    fall: "Hvert fall lærer oss noe nytt.",
  },
  atlas: {
    first: "Lett som en fjær.",
    own_close_call: "Stå støtt, tårn. Jeg har deg.",
    close_call: "Sterke nerver, min venn!",
    hit: "Ho! Den kjente jeg.",
    own_fall: "For tungt, selv for meg!",
    fall: "Du holdt det oppe med ære.",
  },
};

export const words = translate({ en: { lines: en }, nb: { lines: nb } });

export function remarkText({ seats }: RoomView, { seat, occasion }: Remark): string {
  const bot = seats[seat]?.bot;
  return bot ? words.value.lines[bot][occasion] : "";
}
