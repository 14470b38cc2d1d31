// The tower behind the start page and the lobby: a game some way in.

import { COLOURS, MEASURES } from "../protocol/constants";
import { towerFraming } from "./orbit";
import { seededRandom } from "./random";
import type { TowerView } from "./towerView";

const LEVELS = "abc a-c abc -b- abc bc- abc a-c abc -bc abc a-c abc abc -b- abc abc a--".split(" ");

export function showSampleTower(view: TowerView): void {
  const { height, pitch } = MEASURES;
  const next = seededRandom(2027);
  const [kinds, poses]: [string[], number[]] = [[], []];
  LEVELS.forEach((slots, level) => {
    for (const slot of [..."abc"].filter((letter) => slots.includes(letter))) {
      const across = ("abc".indexOf(slot) - 1) * pitch;
      const along = level === 8 && slot === "c" ? 3.6 : (next() - 0.5) * 0.3;
      const [y, turn] = [(level + 0.5) * height, level % 2 ? 0 : Math.SQRT1_2];
      const [x, z] = level % 2 ? [along, across] : [across, along];
      poses.push(x, y, z, 0, turn, 0, turn || 1);
      const colour = COLOURS[(kinds.length + level + Math.floor(next() * 2)) % 4];
      kinds.push(
        level === 8 && slot === "c" ? "W" : `${colour}${"12341234DRS"[Math.floor(next() * 11)]}`,
      );
    }
  });
  view.show(kinds, {
    sample(_, into) {
      into.set(poses);
      return false;
    },
  });
  view.tray.putAway();
  view.orbit.frame(towerFraming((LEVELS.length - 2) * height), true);
}
