// Names for parts of the generated types.

import type { COLOURS, SLOTS } from "./constants";
import type { Do, Felt, Update } from "./types";

export type ClientCommand = Do["command"];
export type Colour = (typeof COLOURS)[number];
export type Slot = (typeof SLOTS)[number];
export type Feel = Felt["feel"];
export type TableEvent = Update["events"][number];
