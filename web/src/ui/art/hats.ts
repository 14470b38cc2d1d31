// Hats, as SVG paths in a character's box. They may reach above it.

import type { SeatView } from "../../protocol/types";
import { INK, oval, type Shape } from "./characters";

const [GOLD, RED, WHITE] = ["#ffd23f", "#e23d4b", "#fffaf0"];
const BLOSSOMS = [
  [27, 30],
  [42, 24],
  [58, 24],
  [73, 30],
] as const;

export const HAT_SHAPES: Record<SeatView["hat"], Shape[]> = {
  none: [],
  party: [
    ["M33 28L52 -8L67 28Q50 34 33 28Z", "#38b6ff"],
    ["M38 19L42 11L62 16L65 24ZM46 4L49 -2L56 2L59 8Z", GOLD],
    [oval(52, -9, 5.5), RED],
  ],
  cap: [
    ["M23 33Q24 8 50 8Q76 8 77 33Q50 27 23 33Z", RED],
    ["M36 30Q66 22 96 34Q92 41 72 36Q54 32 36 30Z", "#a92432"],
    [oval(48, 19, 5), WHITE],
  ],
  flower: [
    ["M19 36Q50 12 81 36L79 39Q50 19 21 39Z", "#3f9d52"],
    [BLOSSOMS.map(([x, y]) => oval(x, y, 8, 4) + oval(x, y, 4, 8)).join(""), "#ff9ccf"],
    [BLOSSOMS.map(([x, y]) => oval(x, y, 3)).join(""), GOLD],
  ],
  chef: [
    [oval(33, 6, 13) + oval(50, 0, 15) + oval(67, 6, 13), WHITE],
    ["M31 10H69V31Q50 27 31 31Z", WHITE],
    ["M31 21Q50 17 69 21V24Q50 20 31 24Z", "#d5cbb8"],
  ],
  pirate: [
    ["M8 30Q24 24 30 8Q50 -6 70 8Q76 24 92 30Q50 38 8 30Z", INK],
    ["M8 30Q50 35 92 30L90 34Q50 39 10 34Z", GOLD],
    [`${oval(50, 13, 6)}M41 20L59 26V28L41 22ZM59 20L41 26V28L59 22Z`, WHITE],
  ],
  viking: [
    ["M28 28Q4 24 10 -4Q16 14 34 15ZM72 28Q96 24 90 -4Q84 14 66 15Z", WHITE],
    ["M23 33Q24 6 50 6Q76 6 77 33Z", "#aeb8c8"],
    ["M21 28Q50 22 79 28V35Q50 29 21 35ZM47 6H53V26H47Z", "#b9803c"],
  ],
  wizard: [
    ["M30 28Q42 6 48 -10Q58 -18 74 -8Q60 -8 60 0L70 28Z", "#4a49d6"],
    [oval(50, 29, 39, 6.5), "#6868f0"],
    ["M50 7L52 12H57L53 16L55 21L50 18L45 21L47 16L43 12H48Z", GOLD],
  ],
  builder: [
    ["M24 31Q24 6 50 6Q76 6 76 31Z", "#ffb400"],
    ["M16 29H84Q87 36 80 36H20Q13 36 16 29ZM44 3H56V24H44Z", "#ffd95a"],
  ],
  crown: [
    ["M28 31L22 2L38 15L50 -4L62 15L78 2L72 31Q50 26 28 31Z", GOLD],
    [oval(50, 19, 4) + oval(22, 2, 3) + oval(50, -4, 3) + oval(78, 2, 3), RED],
  ],
};
