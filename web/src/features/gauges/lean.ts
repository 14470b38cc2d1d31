// The tower's lean, as a player is told of it.

import type { GameView } from "../../protocol/types";
import { words } from "./words";

export type LeanStep = "straight" | "slight" | "strong";

/** One side block on top is worth a little over 0.2. At 1 a level would tip off its centre block. */
const [SLIGHT, STRONG] = [0.3, 0.6];

export function leanStep({ lean }: GameView): LeanStep {
  const worst = Math.max(...lean.map(Math.abs));
  return worst >= STRONG ? "strong" : worst >= SLIGHT ? "slight" : "straight";
}

/** The free slot that works against a lean, if the choice of slot makes a difference. */
export function slotAgainstLean({ lean: [x, z], spots }: GameView): string | null {
  const pulls = Object.entries(spots)
    .map(([slot, pose]) => ({ slot, pull: (pose[0] ?? 0) * x + (pose[2] ?? 0) * z }))
    .sort((one, other) => one.pull - other.pull);
  const [best, worst] = [pulls[0], pulls.at(-1)];
  // Neighbouring slots are 2.5 cm apart.
  return best && worst && worst.pull - best.pull >= 2.5 * SLIGHT ? best.slot : null;
}

/** The lean to the right of a camera at `azimuth`, and towards it, within the unit circle. */
export function leanOnScreen({ lean: [x, z] }: GameView, azimuth: number): [number, number] {
  const [sin, cos, scale] = [Math.sin(azimuth), Math.cos(azimuth), Math.max(1, Math.hypot(x, z))];
  return [(x * cos - z * sin) / scale, (x * sin + z * cos) / scale];
}

/** What to know of the lean while a block is held. With no gauge, even one that no slot can help. */
export function leanAdvice(game: GameView, noGauge: boolean): string {
  const [{ lean }, step, slot] = [words.value, leanStep(game), slotAgainstLean(game)];
  if (game.trial?.trial.goal.kind === "lean") return "";
  if (step === "straight" || !(slot || noGauge)) return "";
  return slot ? `${lean.told[step]} ${lean.counter(slot.toUpperCase())}` : lean.told[step];
}
