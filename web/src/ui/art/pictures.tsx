import { marksOf, PAINT } from "../../view/blockArt";
import "./pictures.css";

/** A block's end. Whatever holds it says the same in words. */
export function BlockPicture({ block }: { block: string }) {
  return (
    <svg class="block" viewBox="0 0 100 60" aria-hidden="true">
      <rect width="100" height="60" rx="9" fill={PAINT[block.charAt(0)] ?? "#f4f1ea"} />
      <path d="M9 3H91Q97 3 97 12H3Q3 3 9 3Z" fill="#fff" opacity="0.18" />
      {marksOf(block).map(({ path, ink, line, place: [x, y, scale] }) => (
        <path
          key={path}
          d={path}
          transform={`translate(${x} ${y}) scale(${scale})`}
          fill={line ? "none" : ink}
          stroke={line ? ink : "none"}
          stroke-width={line}
        />
      ))}
    </svg>
  );
}

const ICONS = {
  bin: "M4 7H20M9 7V4H15V7M6.500 7L7.500 20H16.500L17.500 7",
  flag: "M6 21V4H18L15 8.500L18 13H6",
  flat: "M4 5H20V19H4ZM4 12H20M9.500 5V19M14.500 5V19",
  menu: "M4 7H20M4 12H20M4 17H20",
  close: "M6 6L18 18M18 6L6 18",
  sound: "M4 10V14H8L12 18V6L8 10ZM16 9Q18 12 16 15M18.500 6Q23 12 18.500 18",
  muted: "M4 10V14H8L12 18V6L8 10ZM16 9.500L21 14.500M21 9.500L16 14.500",
  rules: "M8.500 9C8.500 4 15.500 4 15.500 9C15.500 12 12 11.500 12 15M12 19V19.100",
  play: "M8 5V19L19 12Z",
  pause: "M8 5V19M16 5V19",
  previous: "M6 6V18M18 6L10 12L18 18Z",
  next: "M18 6V18M6 6L14 12L6 18Z",
  clockwise: "M19 13A7 7 0 1 1 16.500 7M17 2.500V7.500H12",
  anticlockwise: "M5 13A7 7 0 1 0 7.500 7M7 2.500V7.500H12",
  friends:
    "M5.500 8A3 3 0 1 0 11.500 8A3 3 0 1 0 5.500 8M2.500 20Q2.500 14 8.500 14Q14.500 14 14.500 20M15.500 5A3 3 0 0 1 15.500 11M17.500 14.300Q21.500 15.500 21.500 20",
  sun: "M8 12A4 4 0 1 0 16 12A4 4 0 1 0 8 12M12 2.500V4.500M12 19.500V21.500M2.500 12H4.500M19.500 12H21.500M5.300 5.300L6.700 6.700M17.300 17.300L18.700 18.700M5.300 18.700L6.700 17.300M17.300 6.700L18.700 5.300",
  moon: "M10 3.500A8.700 8.700 0 1 0 20.500 14A7.500 7.500 0 0 1 10 3.500Z",
  leaf: "M6 18Q2 5 20 4Q20 21 6 18ZM3.500 20.500L14 10",
  wave: "M3 9Q7.500 4 12 9T21 9M3 16Q7.500 11 12 16T21 16",
  more: "M4 4H10V10H4ZM14 4H20V10H14ZM4 14H10V20H4ZM14 17H20M17 14V20",
  settings: "M4 7H20M4 17H20M9 4V10M15 14V20",
  arrow: "M22 12H3M10 5L3 12L10 19",
};

/** A demand's pictures, or a preset's. */
export const BlockPictures = ({ blocks }: { blocks: string[] }) =>
  blocks.map((block) => <BlockPicture key={block} block={block} />);

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

const LOGO = { S: PAINT.R, T: PAINT.Y, A: "#0f9049", C: PAINT.B, K: PAINT.W, O: PAINT.Y };

export function Logo() {
  return (
    <h1 class="logo" aria-label="Stacko">
      {Object.entries(LOGO).map(([letter, background]) => (
        <span key={letter} style={{ background }}>
          {letter}
        </span>
      ))}
    </h1>
  );
}
