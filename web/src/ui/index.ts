// What features share. Its styles are thereby loaded before theirs, and give way to them.

import "@fontsource-variable/fredoka/wght.css";
import "./styles/tokens.css";
import "./styles/base.css";

export * from "./art/Character";
export * from "./art/drawSvg";
export * from "./art/pictures";
export * from "./art/scenes";
export * from "./controls";
export * from "./dialogs";
export * from "./focus";
export * from "./PassingNotice";
export * from "./page";
export * from "./requests";
export * from "./router";
export * from "./screens";
export * from "./stage/playback";
export * from "./stage/stage";
export * from "./timers";
