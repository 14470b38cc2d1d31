import type { Preferences } from "../preferences";
import type { Session } from "../session";
import type { Bests } from "./bests";
import { lessonAfter } from "./lesson";
import type { Progress } from "./progress";

/** Keeps the bests, the daily, the ladder and the lesson up to date with a table. */
export function recordProgress(
  session: Session,
  bests: Bests,
  { lesson }: Preferences,
  progress: Progress,
): void {
  session.listen({
    updated(room, _, events) {
      if (events.length) bests.note(room, session.mySeats.value);
      progress.noteTable(room, session.mySeats.value);
      lesson.value = lessonAfter(lesson.value, events, session.mySeats.value);
    },
    advised() {
      if (session.room.value) progress.noteTable(session.room.value, session.mySeats.value, true);
    },
  });
}
