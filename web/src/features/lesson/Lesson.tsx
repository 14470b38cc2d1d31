import { useEffect } from "preact/hooks";
import { lessonLine } from "../../state/progress/lesson";
import type { InGame } from "../../state/session";
import { Button, usePage } from "../../ui";
import { words } from "./words";
import "./Lesson.css";

export function Lesson({ session, room, game, flat }: InGame & { flat: boolean }) {
  const { hands, notices, preferences } = usePage();
  const text = words.value.lesson;
  const { physics } = room.settings;
  const done = preferences.lesson.value === "done";
  const block = session.selected.value ?? session.lastFelt.value;
  const [step, number, steps] = lessonLine(physics, game, block);
  const lines = { ...text, ...(flat && text.flat), ...(hands.byKeyboard.value && text.keys) };
  const line = done ? text.done : lines[step];
  const due = done || session.myTurn.value;
  useEffect(() => void (due && notices.announce(line)), [due, line]);
  if (!due) return null;
  return (
    <div class="tip lesson">
      {!done && <strong>{text.step(number, steps)}</strong>} <p>{line}</p>
      <Button
        label={done ? text.finish : words.value.skip}
        onClick={() => (preferences.lesson.value = "over")}
      />
    </div>
  );
}
