// The first-time lesson. It follows the player's own first turn on a real tower.

import { remembered } from "../net/memory";
import type { Felt, Update } from "../net/protocol";
import type { Session } from "./session";

export type LessonStep = "test" | "pull" | "stack" | "done" | "over";

export const lesson = remembered<LessonStep>("lesson", "test");

export function noteLesson(session: Session, events: Update["events"]): void {
  for (const event of events) {
    if (lesson.value === "over" || !session.mySeats.value.includes(event.seat)) continue;
    if (event.type === "moved" && event.move.startsWith("^")) {
      lesson.value = "done";
    } else if (event.type === "moved" && !event.move.startsWith("=")) {
      lesson.value = lesson.value === "done" ? "over" : "stack";
    }
  }
}

/** The line to show, its number, and how many there are. `feel` is that of the block in question. */
export function lessonLine(physics: boolean, holding: boolean, feel: Felt["feel"] | undefined) {
  if (!physics) return holding ? (["stack", 2, 2] as const) : (["take", 1, 2] as const);
  if (holding) return ["stack", 3, 3] as const;
  if (feel === "tight") return ["tight", 1, 3] as const;
  return feel ? (["pull", 2, 3] as const) : (["test", 1, 3] as const);
}
