// The input at a fake table, with the real camera and picking but nothing drawn.

import { onTestFinished, vi } from "vitest";
import { createInput } from "../src/input/context";
import { MEASURES, SLOTS } from "../src/protocol/constants";
import type { GameView } from "../src/protocol/types";
import { Notices } from "../src/state/notices";
import { Orbit, towerFraming } from "../src/view/orbit";
import { Picker } from "../src/view/picking";
import type { TowerView } from "../src/view/towerView";
import { FakeTable, packed, roomOf } from "./table";

/** The free slots on top of its three levels. */
export const SPOTS: GameView["spots"] = Object.fromEntries(
  SLOTS.map((slot, at) => [
    slot,
    [0, 3.5 * MEASURES.height, (at - 1) * MEASURES.pitch, 0, 0, 0, 1],
  ]),
);

export function inputAt(game: Partial<GameView> = {}, { physics = true, turn = 0 } = {}) {
  vi.useFakeTimers();
  vi.stubGlobal("matchMedia", () => ({ matches: true }));
  const [table, room] = [new FakeTable(), roomOf(game)];
  room.settings.physics = physics;
  table.update(room);
  const places = Array.from({ length: 9 }, (_, block): Parameters<typeof packed>[0] => {
    const [y, across] = [
      (Math.floor(block / 3) + 0.5) * MEASURES.height,
      ((block % 3) - 1) * MEASURES.pitch,
    ];
    return block >= 3 && block < 6 ? [block, 0, y, across] : [block, across, y, 0, true];
  });
  table.frame({ packed: packed(...places) });

  const [orbit, screen] = [new Orbit(), { x: 0, y: 0, width: 800, height: 600 }];
  const picker = Object.assign(new Picker(orbit.camera), { screen });
  orbit.fit(screen, screen);
  orbit.frame(towerFraming(3 * MEASURES.height), true);
  orbit.turn(turn, 0);
  orbit.update(1);
  const drawing = { markers: { showTrack() {} }, slide() {}, predict() {}, redraw() {} };
  const view = {
    orbit,
    picker,
    poses: table.session.motion.latest,
    measures: MEASURES,
    ...drawing,
  };
  const input = createInput(table.session, view as unknown as TowerView, new Notices());
  onTestFinished(() => {
    input.sender.close();
    vi.useRealTimers();
  });
  return { table, input };
}
