import type { Preferences } from "../preferences";
import type { Session } from "../session";
import type { Bests } from "./bests";
import { lessonAfter } from "./lesson";

/** Keeps the bests and the lesson up to date with a table. */
export function recordProgress(session: Session, bests: Bests, { lesson }: Preferences): void {
  session.listen({
    updated(room, _, events) {
      if (events.length) bests.note(room, session.mySeats.value);
      lesson.value = lessonAfter(lesson.value, events, session.mySeats.value);
    },
  });
}
