import { NEEDS_PHYSICS, TWISTS } from "../../protocol/constants";
import type { TwistName } from "../../protocol/parts";
import type { RoomView } from "../../protocol/types";
import { Checkbox } from "../../ui";
import { words } from "./words";

/** `onChange` is given the change, so that it can be made to the very latest list. */
export function TwistChoices(props: {
  room: RoomView;
  disabled: boolean;
  onChange(change: (twists: TwistName[]) => TwistName[]): void;
}) {
  const [{ twists: text }, { settings, match }] = [words.value, props.room];
  const playable = (twist: TwistName) =>
    settings.physics || !NEEDS_PHYSICS.some((each) => each === twist);
  const chosen = settings.twists.filter(playable);
  return (
    <details class="card">
      <summary>{text.chosen(chosen.length)}</summary>
      <div class="column">
        <p class="soft">{match ? text.inAMatch : text.inAGame}</p>
        {TWISTS.map((twist) => (
          <Checkbox
            key={twist}
            label={text.names[twist][0] ?? ""}
            about={playable(twist) ? text.names[twist][1] : text.needsWobble}
            disabled={props.disabled || !playable(twist)}
            checked={chosen.includes(twist)}
            onChange={(on) =>
              props.onChange((twists) =>
                TWISTS.filter((each) => (each === twist ? on : twists.includes(each))),
              )
            }
          />
        ))}
      </div>
    </details>
  );
}
