import type { GameView } from "../../protocol/types";
import { usePage } from "../../ui";
import { leanOnScreen, leanStep } from "./lean";
import { words } from "./words";
import "./LeanGauge.css";

/** The tower from above: the dot moves the way that it leans, as the camera sees it. */
export function LeanGauge({ game }: { game: GameView }) {
  const { azimuth } = usePage().stage.seen;
  const [step, { lean }] = [leanStep(game), words.value];
  const [x, y] = leanOnScreen(game, azimuth).map((part) => part.toFixed(2));
  return (
    <div class={`lean ${step}`} role="img" aria-label={lean.told[step]}>
      <span class="dial" style={{ "--x": x, "--y": y }} />
      <small>{lean.steps[step]}</small>
    </div>
  );
}
