import { useEffect } from "preact/hooks";
import { lesson } from "../game/lesson";
import { announce } from "../game/notices";
import { words } from "../i18n/words";
import { byKeyboard } from "../input/keys";
import type { InGame } from "./Play";

export function Lesson({ session, room, game, flat }: InGame & { flat: boolean }) {
  const text = words.value.lesson;
  const steps: ("test" | "pull" | "take" | "stack")[] = room.settings.physics
    ? ["test", "pull", "stack"]
    : ["take", "stack"];
  const done = lesson.value === "done";
  const reached = steps.indexOf(lesson.value === "pull" ? "pull" : "test");
  const index = game.held === null ? Math.max(0, reached) : steps.length - 1;
  const step = steps[index] ?? "test";
  const keyed = (flat || byKeyboard.value) && step !== "take";
  const line = done ? text.done : keyed ? text.keys[step] : text[step];
  const due = done || session.myTurn.value;
  useEffect(() => void (due && announce(line)), [due, line]);
  if (!due) return null;
  return (
    <div class="lesson">
      <p>
        {!done && <strong>{text.step(index + 1, steps.length)}</strong>} {line}
      </p>
      <button type="button" onClick={() => (lesson.value = "over")}>
        {done ? text.finish : text.skip}
      </button>
    </div>
  );
}
