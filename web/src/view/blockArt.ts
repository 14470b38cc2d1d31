// The marks on a block, as SVG paths in a 100 × 60 box. The 3D view and the screens both draw these.

import { COLOURS } from "../protocol/constants";
import type { Colour, SeatColour } from "../protocol/types";

export const PAINT: Record<string, string> = {
  R: "#e02a26",
  Y: "#ffc81e",
  G: "#14a556",
  B: "#1c68e8",
  W: "#7a35c9",
};

/** Paler than any block, so that dark ink reads on each. */
export const SEAT_PAINT: Record<SeatColour, string> = {
  orange: "#ffa23e",
  sky: "#62c4ff",
  pink: "#ff8fcb",
  lime: "#a4e34c",
  violet: "#bd9bff",
  teal: "#3fdcc4",
  lemon: "#fff06b",
  coral: "#ff8270",
  sand: "#dfbe92",
  silver: "#d3dae8",
};

export interface Mark {
  path: string;
  ink: string;
  /** A line's width, or 0 for a filled shape. */
  line: number;
  /** Move by x and y, after scaling. */
  place: [x: number, y: number, scale: number];
}

const SHAPES: Record<Colour, string> = {
  R: "M0 15C-22 1-17-15-7.500-15C-3.500-15-1-12.500 0-9.500C1-12.500 3.500-15 7.500-15C17-15 22 1 0 15Z",
  Y: "M0-17L5-5.500L17.500-4.500L8 4L11 16L0 9.500L-11 16L-8 4L-17.500-4.500L-5-5.500Z",
  G: "M0-15L16.500 14H-16.500Z",
  B: "M-14.500 0A14.500 14.500 0 1 0 14.500 0A14.500 14.500 0 1 0-14.500 0Z",
};

const TWO = "M-10-9C-9-20 10-20 10-8C10 0-4 7-10 17H11";
const FACES: Record<string, [path: string, line: number, x?: number, scale?: number][]> = {
  1: [["M-7-10L3-17V17", 8]],
  2: [[TWO, 8]],
  3: [["M-9-12C-4-20 9-18 9-9C9-3 3-1-1-1C5-1 11 1 11 8C11 19-5 21-10 12", 8]],
  4: [["M6 17V-17L-12 8H13", 8]],
  D: [
    ["M-7 0H7M0-7V7", 6, -13],
    [TWO, 8, 10, 0.85],
  ],
  R: [["M-15-9H14M7-17L15-9L7-1M15 9H-14M-7 1L-15 9L-7 17", 6]],
  S: [["M-16 0A16 16 0 1 0 16 0A16 16 0 1 0-16 0M-11 11L11-11", 6.5]],
};

/** `block` is a block such as "R3" or "W", a colour alone, or a face alone after a "-". */
export function marksOf(block: string): Mark[] {
  if (block === "W") {
    return COLOURS.map((colour, index) => ({
      path: SHAPES[colour],
      ink: "#fff",
      line: 0,
      place: [18.5 + 21 * index, index % 2 ? 38 : 22, 0.68],
    }));
  }
  const shape: string | undefined = SHAPES[block[0] as Colour];
  const face = FACES[block[1] ?? ""] ?? [];
  const ink = shape && block[0] !== "Y" ? "#fff" : "#2b2108";
  const marks = face.map(([path, line, x = 0, scale = 1]): Mark => {
    return { path, ink, line, place: [(shape ? 68 : 50) + x, 30, scale] };
  });
  if (shape)
    marks.push({ path: shape, ink, line: 0, place: face.length ? [26, 30, 0.9] : [50, 30, 1.2] });
  return marks;
}
