// The first-time lesson. It follows the player's own first turn on a real tower.

import { remembered } from "../net/memory";
import type { Update } from "../net/protocol";
import type { Session } from "./session";

export type LessonStep = "test" | "pull" | "stack" | "done" | "over";

export const lesson = remembered<LessonStep>("lesson", "test");

export function noteLesson(session: Session, events: Update["events"]): void {
  for (const event of events) {
    if (lesson.value === "over" || !session.mySeats.value.includes(event.seat)) continue;
    if (event.type === "felt" && lesson.value === "test" && event.feel !== "tight") {
      lesson.value = "pull";
    } else if (event.type === "moved" && event.move.startsWith("^")) {
      lesson.value = "done";
    } else if (event.type === "moved" && !event.move.startsWith("=")) {
      lesson.value = lesson.value === "done" ? "over" : "stack";
    }
  }
}
