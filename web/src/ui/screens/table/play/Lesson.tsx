import { useEffect } from "preact/hooks";
import { words } from "../../../../i18n/words";
import { lessonLine } from "../../../../state/progress/lesson";
import { usePage } from "../../../page";
import type { InGame } from "../common/props";

export function Lesson({ session, room, game, flat }: InGame & { flat: boolean }) {
  const { byKeyboard, notices, preferences } = usePage();
  const text = words.value.lesson;
  const { physics } = room.settings;
  const done = preferences.lesson.value === "done";
  const block = session.selected.value ?? session.lastFelt.value;
  const [step, number, steps] = lessonLine(physics, game, block);
  const lines = { ...text, ...(flat && text.flat), ...(byKeyboard.value && text.keys) };
  const line = done ? text.done : lines[step];
  const due = done || session.myTurn.value;
  useEffect(() => void (due && notices.announce(line)), [due, line]);
  if (!due) return null;
  return (
    <div class="lesson">
      {!done && <strong>{text.step(number, steps)}</strong>} <p>{line}</p>
      <button type="button" onClick={() => (preferences.lesson.value = "over")}>
        {done ? text.finish : text.skip}
      </button>
    </div>
  );
}
