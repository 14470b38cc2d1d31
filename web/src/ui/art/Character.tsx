import { CHARACTERS } from "../../protocol/constants";
import type { SeatView } from "../../protocol/types";
import { SEAT_PAINT } from "../../view/blockArt";
import { ANIMALS, INK, oval, robot } from "./characters";
import { HAT_SHAPES } from "./hats";
import "./Character.css";

export type Mood = "calm" | "intent" | "worried" | "wince" | "glad" | "cheer" | "smug" | "sad";

export type Look = Pick<SeatView, "character" | "colour"> & Partial<Pick<SeatView, "bot" | "hat">>;

interface Face {
  /** Drawn in place of open eyes. */
  shut?: string;
  brows?: string;
  mouth: string;
  open?: boolean;
  /** Where the left paw is. The right one mirrors it. */
  paw: [x: number, y: number];
}

const HAPPY_EYES = "M29 53Q36 44 43 53M57 53Q64 44 71 53";
const RAISED = "M28 40L41 36M72 40L59 36";
const FACES: Record<Mood, Face> = {
  calm: { mouth: "M43 71Q50 76 57 71", paw: [27, 105] },
  intent: { brows: "M29 37L42 41M71 37L58 41", mouth: "M45 73Q51 74 56 71", paw: [36, 100] },
  worried: { brows: RAISED, mouth: oval(50, 74, 3.4, 4), open: true, paw: [40, 89] },
  wince: {
    shut: "M30 45L41 51L30 56M70 45L59 51L70 56",
    mouth: "M39 74L44 71L50 75L56 71L61 74",
    paw: [18, 68],
  },
  glad: { shut: HAPPY_EYES, mouth: "M41 70Q50 79 59 70", paw: [27, 105] },
  cheer: {
    shut: HAPPY_EYES,
    mouth: "M40 69H60Q59 81 50 81Q41 81 40 69Z",
    open: true,
    paw: [4, 38],
  },
  smug: { brows: "M28 44H43M58 38Q65 33 72 38", mouth: "M42 72Q53 77 60 68", paw: [43, 97] },
  sad: {
    shut: "M29 51Q36 57 43 51M57 51Q64 57 71 51",
    brows: RAISED,
    mouth: "M43 76Q50 69 57 76",
    paw: [24, 34],
  },
};

/** Whatever holds it gives the player's name. The eyes follow `--look-x` . */
export function Character({ look, mood = "calm" }: { look: Look; mood?: Mood }) {
  const [paint, { shut, brows, mouth, open, paw }] = [SEAT_PAINT[look.colour], FACES[mood]];
  const shapes = look.bot
    ? robot(CHARACTERS.indexOf(look.character), paint)
    : ANIMALS[look.character];
  const panda = !look.bot && look.character === "panda";
  return (
    <svg class={`character ${mood}`} viewBox="0 0 100 112" aria-hidden="true">
      <path d="M14 112Q14 78 50 78Q86 78 86 112Z" fill={paint} />
      <path d="M26 85Q50 74 74 85Q50 99 26 85Z" fill="#0003" />
      {mood === "cheer" && (
        <path d="M24 96Q4 76 4 42M76 96Q96 76 96 42" fill="none" stroke={paint} stroke-width="11" />
      )}
      <g class="head">
        {shapes.map(([path, fill]) => (
          <path key={path} d={path} fill={fill} />
        ))}
        <path d="M26 39Q32 29 44 28Q33 33 26 39Z" fill="#fff7" />
        {!shut && (
          <path d={oval(36, 51, 7.5, 8.5) + oval(64, 51, 7.5, 8.5)} fill="#fff" stroke="#0002" />
        )}
        {!shut && (
          <g class="pupils">
            <path d={oval(36, 51, 4.4, 5) + oval(64, 51, 4.4, 5)} fill={INK} />
            <path d={oval(34.5, 49, 1.5) + oval(62.5, 49, 1.5)} fill="#fff" />
          </g>
        )}
        <g fill="none" stroke={INK} stroke-width="2.8">
          <path d={shut} stroke={panda ? "#fff" : INK} />
          <path d={brows} />
          <path d={mouth} fill={open ? "#7a2440" : "none"} />
        </g>
        {HAT_SHAPES[look.bot ? "none" : (look.hat ?? "none")].map(([path, fill]) => (
          <path key={path} d={path} fill={fill} />
        ))}
      </g>
      <path
        d={oval(...paw, 8) + oval(100 - paw[0], paw[1], 8)}
        fill={shapes[0]?.[1]}
        stroke="#0004"
      />
    </svg>
  );
}

/** The style that gives a seat's colour to what is inside, as `--paint`. */
export const seatStyle = (seat?: Look) => ({ "--paint": SEAT_PAINT[seat?.colour ?? "silver"] });
