// A hand that makes a lesson's next gesture, just as the player should: same place, same pace.

import type { Gesture } from "../../protocol/types";
import { classes, usePage, usePolled } from "../../ui";
import { pullPixels } from "../../view/labelPlaces";
import type { InTrial } from "./Attempt";
import "./GhostHand.css";

/** In cm. */
const REACH: Partial<Record<Gesture["kind"], number>> = { pull: 9.5, try: 1.5 };
/** In pixels. */
const [MARGIN, HAND] = [8, 70];
const POINTING =
  "M24 8a8 8 0 0 1 16 0V34Q46 28 53 36Q61 32 66 41Q78 38 78 52Q78 78 68 94H30Q16 78 5 58Q3 48 12 49Q18 51 24 62Z";
const OPEN =
  "M20 22a6 6 0 0 1 12 0V44V10a6 6 0 0 1 12 0V42V12a6 6 0 0 1 12 0V44V24a6 6 0 0 1 12 0V62Q68 92 44 92Q24 92 16 76L4 54Q4 44 13 49L20 60Z";

export function GhostHand(props: InTrial & { flat: boolean }) {
  const { session, shown, flat } = props;
  const { picker, poses } = usePage().stage.seen;
  const button = buttonFor(props);
  // Buttons move when the page is laid out, with no signal.
  const pressed = usePolled(200, () => middleOf(button));
  const busy = session.touched.value !== null || (!flat && session.phase.value === "pull");
  if (busy && session.pullWarning.value && props.trial.lesson) return <LetGo />;
  if (busy || !session.hasPoses.value) return null;
  if (pressed) return <Hand key={button} at={pressed.split(" ").map(Number)} />;
  if (flat || shown?.block == null || !poses.length) return null;
  const { x, y } = picker.nearEnd(poses, shown.block);
  const reach = REACH[shown.kind];
  const far = reach ? pullPixels(picker, poses, shown.block, reach) : undefined;
  // At the edge of the screen a pull goes on by itself.
  const room = far && far.x < 0 ? x - MARGIN : picker.screen.width - MARGIN - x;
  const by = far && [...far.multiplyScalar(Math.min(1, room / Math.abs(far.x)))];
  return <Hand key={`${shown.kind} ${shown.block}`} at={[x, y]} by={by} />;
}

/** The selector of the button to press, if the gesture is made on one. */
function buttonFor({ session, trial, attempt, shown, flat }: InTrial & { flat: boolean }) {
  if (trial.lesson && attempt.verdict) return ".dock .main";
  if (shown?.kind === "stack") return ".dock .slot";
  if (shown?.kind === "name") return ".dock .colours button";
  if (!shown || !flat) return null;
  const chosen = session.selected.value === shown.block;
  return chosen && shown.kind !== "tap" ? ".dock .main" : `[data-block="${shown.block}"]`;
}

/** As text, so that an unchanged place is no change. */
function middleOf(selector: string | null): string | undefined {
  const box = selector && document.querySelector(selector)?.getBoundingClientRect();
  return box ? `${box.x + box.width / 2} ${box.y + box.height / 2}` : undefined;
}

function Hand({ at: [x = 0, y = 0], by }: { at: number[]; by?: number[] }) {
  const [dx = 0, dy = 0] = by ?? [];
  const style = { left: `${x}px`, top: `${y}px`, "--dx": `${dx}px`, "--dy": `${dy}px` };
  return (
    <div
      class={classes("ghost", { drags: by, low: !by && y > innerHeight - HAND })}
      style={style}
      aria-hidden="true"
    >
      {by && (
        <svg class="trail" aria-hidden="true">
          <line x2={dx} y2={dy} />
        </svg>
      )}
      <div class="fingertip">
        <i />
        <svg viewBox="0 0 80 96" aria-hidden="true">
          <path d={POINTING} />
        </svg>
      </div>
    </div>
  );
}

function LetGo() {
  return (
    <svg class="let-go" viewBox="-22 -12 120 120" aria-hidden="true">
      <circle cx="38" cy="48" r="58" />
      <path d={OPEN} />
    </svg>
  );
}
