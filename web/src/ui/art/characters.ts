// The players' heads, as SVG paths in a 100 × 112 box. The face is drawn over them.

import type { SeatView } from "../../protocol/types";

export type Shape = [path: string, fill: string];

export const oval = (x: number, y: number, across: number, down = across): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;
const both = (x: number, y: number, across: number, down = across) =>
  oval(50 - x, y, across, down) + oval(50 + x, y, across, down);

export const INK = "#2a1a33";
const [CREAM, PINK] = ["#fff3df", "#ffa9b8"];
const HEAD = oval(50, 54, 35, 31);
const MUZZLE = oval(50, 68, 16, 12);
const NOSE: Shape = ["M45 61Q50 59 55 61Q53 66 50 66Q47 66 45 61Z", INK];
const POINTED = "M17 46L14 9Q32 12 44 28ZM83 46L86 9Q68 12 56 28Z";
const POINTED_INSIDE = "M22 36L20 18Q29 21 35 29ZM78 36L80 18Q71 21 65 29Z";
const MANE = Array.from({ length: 12 }, (_, at) =>
  oval(50 + 35 * Math.sin((at * Math.PI) / 6), 52 + 32 * Math.cos((at * Math.PI) / 6), 12),
).join("");

/** The first shape's fill is also the paws'. */
export const ANIMALS: Record<SeatView["character"], Shape[]> = {
  fox: [
    [POINTED, "#f0762b"],
    [POINTED_INSIDE, "#5b2a1c"],
    [HEAD, "#f0762b"],
    ["M15 56Q34 54 50 64Q66 54 85 56Q82 84 50 85Q18 84 15 56Z", CREAM],
    NOSE,
  ],
  cat: [
    [POINTED, "#9aa3b8"],
    [POINTED_INSIDE, PINK],
    [HEAD, "#9aa3b8"],
    ["M48 24H52L50 37ZM39 25L43 24L43 35ZM61 25L57 24L57 35Z", "#666f88"],
    [MUZZLE, CREAM],
    [NOSE[0], "#e66f88"],
  ],
  owl: [
    ["M18 44L16 16L40 27ZM82 44L84 16L60 27Z", "#9a6440"],
    [HEAD, "#9a6440"],
    [both(14, 51, 17) + MUZZLE, "#f6dcb0"],
    ["M44 58Q50 54 56 58L50 68Z", "#f5a11c"],
  ],
  frog: [
    [both(17, 36, 15), "#5fc454"],
    [oval(50, 58, 38, 27), "#5fc454"],
    [oval(50, 72, 25, 12), "#d9f2a6"],
    [both(4, 60, 1.3), INK],
  ],
  bear: [
    [both(26, 27, 12), "#a9703f"],
    [both(26, 27, 6), "#e3b584"],
    [HEAD, "#a9703f"],
    [MUZZLE, "#e9c79c"],
    NOSE,
  ],
  rabbit: [
    [both(15, 19, 9, 19), "#f3ece6"],
    [both(15, 19, 4, 13), PINK],
    [HEAD, "#f3ece6"],
    [both(23, 65, 6, 4), "#ffcdd3"],
    [NOSE[0], "#e66f88"],
  ],
  pig: [
    ["M18 42L15 17Q32 16 41 28ZM82 42L85 17Q68 16 59 28Z", "#f48aa2"],
    [HEAD, "#ffb1c0"],
    [oval(50, 62, 11, 7), "#f48aa2"],
    [both(4, 62, 1.7, 2.6), "#9e3f5c"],
  ],
  panda: [
    [both(26, 27, 12), "#3b3347"],
    [HEAD, "#fbf8f4"],
    [both(15, 51, 11, 12), "#3b3347"],
    NOSE,
  ],
  lion: [
    [both(22, 30, 8), "#f7bd4a"],
    [MANE, "#b9591f"],
    [both(22, 30, 8) + oval(50, 55, 31, 29), "#f7bd4a"],
    [MUZZLE, CREAM],
    NOSE,
  ],
  seal: [
    [oval(50, 53, 35, 33), "#8fb4cf"],
    [oval(40, 29, 2.5) + oval(52, 26, 2) + oval(62, 31, 3), "#6b92b1"],
    [both(7, 67, 10, 9), "#e7f1f7"],
    NOSE,
  ],
};

const METALS = ["#cfd8e6", "#e6c9a1", "#a9c7d8", "#c9b8e6"];
const ROBOT_HEADS = [
  "M30 26H70Q84 26 84 40V70Q84 84 70 84H30Q16 84 16 70V40Q16 26 30 26Z",
  "M16 58Q16 24 50 24Q84 24 84 58V74Q84 84 74 84H26Q16 84 16 74Z",
  "M30 25H70L86 42V68L70 85H30L14 68V42Z",
];
const AERIALS = [
  `M48 27V14H52V27Z${oval(50, 11, 6)}`,
  `M33 28L25 14L28 12L38 27ZM67 28L75 14L72 12L62 27Z${both(25, 11, 5)}`,
  "M44 27L48 17H41L55 2L52 13H60L52 27Z",
  "M30 28L27 10L40 18L50 6L60 18L73 10L70 28Z",
  `M48 27V13H52V27Z${both(13, 11, 13, 4)}`,
];

/** No two of the first sixty variants are alike. */
export const robot = (variant: number, accent: string): Shape[] => {
  const metal = METALS[variant % METALS.length] ?? "";
  return [
    [both(36, 56, 6, 10), metal],
    [(AERIALS[variant % AERIALS.length] ?? "") + both(37, 56, 5, 8), accent],
    [ROBOT_HEADS[variant % ROBOT_HEADS.length] ?? "", metal],
    ["M33 37H67Q77 37 77 47V69Q77 79 67 79H33Q23 79 23 69V47Q23 37 33 37Z", "#eefcff"],
  ];
};
