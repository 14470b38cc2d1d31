// Goals, measures and stars as pictures, for those who cannot read.

import { MOST_STARS } from "../../protocol/constants";
import type { Goal, Limit } from "../../protocol/types";
import { words } from "./words";
import "./signs.css";

const STAR =
  "M12 2L15 8.500L22 9.300L16.800 14.200L18.200 21.200L12 17.700L5.800 21.200L7.200 14.200L2 9.300L9 8.500Z";
const CROWN = "M4 18L3 7L8.500 12L12 5L15.500 12L21 7L20 18Z";
const BLOCKS = "M3 14H12V20H3ZM12 14H21V20H12ZM7.500 8H16.500V14H7.500Z";
const LEANING = "M3 21H21M6 21L10 3L18 5L14 21M8 12L16 13.500";

const SIGNS: Record<Goal["kind"] | Limit["measure"] | "lock", string> = {
  find: "M4 10a6 6 0 1 0 12 0a6 6 0 1 0 -12 0M14.500 14.500L21 21",
  pull: "M2 8H12V16H2ZM15 12H22M19 9L22 12L19 15",
  gold: CROWN,
  stack: BLOCKS,
  blocks: BLOCKS,
  height: "M4 3H20M12 21V8M7 13L12 8L17 13",
  straighten: "M3 21H21M8 21V4H16V21M8 12.500H16",
  lean: LEANING,
  paint: "M4 4H17V9H4ZM17 6.500H21V13H11V16M11 16V21",
  trap: "M5 8H19V20H5ZM12 8V4M9 12V13M15 12V13M9 17H15",
  taps: "M10 21L6 15L7.500 14L10 16V8a1.500 1.500 0 0 1 3 0V13L18 14L17 21M6.500 8a5 5 0 0 1 10 0",
  seconds: "M4 13.500a8 8 0 1 0 16 0a8 8 0 1 0 -16 0M12 9V13.500L15 15M9.500 2.500H14.500",
  wobble: "M8 6H16V18H8ZM4 8Q2 12 4 16M20 8Q22 12 20 16",
  lock: "M6 11H18V20H6ZM8.500 11V8a3.500 3.500 0 0 1 7 0V11",
};

export function Sign({ name }: { name: keyof typeof SIGNS }) {
  return (
    <svg class={`icon sign sign-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={SIGNS[name]} />
    </svg>
  );
}

export function Star({ lit = true }: { lit?: boolean }) {
  return (
    <svg class={`star ${lit ? "lit" : ""}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={STAR} />
    </svg>
  );
}

export function Stars({ count }: { count: number }) {
  return (
    <span class="stars" role="img" aria-label={words.value.trials.stars(count, MOST_STARS)}>
      {Array.from({ length: MOST_STARS }, (_, at) => (
        <Star key={at} lit={at < count} />
      ))}
    </span>
  );
}

export const goalText = ({ kind, amount }: Goal) => words.value.trials.goals[kind](amount);
export const limitText = ({ measure, most }: Limit) => words.value.trials.limits[measure](most);
