// Names for parts of the generated types.

import type { Do, Felt, Settings, Update } from "./types";

export type ClientCommand = Do["command"];

export type Feel = Felt["feel"];
export type TableEvent = Update["events"][number];
export type TwistName = Settings["twists"][number];
