import { words } from "../../../../i18n/words";
import type { GameView } from "../../../../protocol/types";
import { leanOnScreen, leanStep } from "../../../../state/lean";
import { usePage } from "../../../page";

/** The tower from above: the dot moves the way that it leans, as the camera sees it. */
export function LeanGauge({ game }: { game: GameView }) {
  const { view, viewStatus } = usePage();
  viewStatus.drawn.value;
  const [step, { lean }] = [leanStep(game), words.value];
  const [x, y] = leanOnScreen(game, view.orbit.azimuth).map((part) => part.toFixed(2));
  return (
    <div class={`lean ${step}`} role="img" aria-label={lean.told[step]}>
      <span class="dial" style={{ "--x": x, "--y": y }} />
      <small>{lean.steps[step]}</small>
    </div>
  );
}
