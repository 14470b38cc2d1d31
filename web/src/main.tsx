import { render } from "preact";
import { watchPointers } from "./input/pointer";
import { probe } from "./probe";
import { stage } from "./scene/stage";
import { allowSound } from "./sense/sound";
import { App } from "./ui/App";
import { ignoreSecondPresses } from "./ui/presses";
import "./ui/styles/base.css";
import "./ui/styles/panels.css";
import "./ui/styles/play.css";
import "./ui/styles/effects.css";
import "./ui/styles/tower.css";
import "./ui/styles/phone.css";

// outdated.js has told a browser that is too old.
if (!document.getElementById("outdated")) {
  Object.assign(window, { stacko: probe });
  document.body.prepend(stage.canvas);
  ignoreSecondPresses();
  watchPointers();
  allowSound();
  render(<App />, document.getElementById("app") ?? document.body);
}
