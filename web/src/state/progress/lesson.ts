// The first-time lesson. It follows the player's own first turn on a real tower.

import type { Feel, TableEvent } from "../../protocol/parts";

export type LessonStep = "test" | "pull" | "stack" | "done" | "over";

export function lessonAfter(step: LessonStep, events: TableEvent[], mySeats: number[]): LessonStep {
  let now = step;
  for (const event of events) {
    if (now === "over" || event.type !== "moved" || !mySeats.includes(event.seat)) continue;
    if (event.parsed.kind === "stack") now = "done";
    else if (event.parsed.kind === "take") now = now === "done" ? "over" : "stack";
  }
  return now;
}

/** The line to show, its number, and how many there are. `feel` is that of the block in question. */
export function lessonLine(physics: boolean, holding: boolean, feel: Feel | undefined) {
  if (!physics) return holding ? (["stack", 2, 2] as const) : (["take", 1, 2] as const);
  if (holding) return ["stack", 3, 3] as const;
  if (feel === "tight") return ["tight", 1, 3] as const;
  return feel ? (["pull", 2, 3] as const) : (["test", 1, 3] as const);
}
