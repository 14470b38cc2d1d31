// The first-time lesson. It follows the player's own first turn on a real tower.

import type { Signal } from "@preact/signals-core";
import type { TableEvent } from "../../protocol/parts";
import type { GameView } from "../../protocol/types";
import type { Session } from "../session";
import { testResults } from "../turn";

export type LessonStep = "test" | "pull" | "stack" | "done" | "over";

export function followLesson(session: Session, lesson: Signal<LessonStep>): void {
  session.listen({
    updated(_room, _before, events) {
      lesson.value = lessonAfter(lesson.value, events, session.mySeats.value);
    },
  });
}

function lessonAfter(step: LessonStep, events: TableEvent[], mySeats: number[]): LessonStep {
  let now = step;
  for (const event of events) {
    if (now === "over" || event.type !== "moved" || !mySeats.includes(event.seat)) continue;
    if (event.parsed.kind === "stack") now = "done";
    else if (event.parsed.kind === "take") now = now === "done" ? "over" : "stack";
  }
  return now;
}

/** The line to show, its number, and how many there are. A reload forgets the `block` last meant. */
export function lessonLine(physics: boolean, game: GameView, block: number | null) {
  const [holding, results] = [game.held !== null, testResults(game)];
  if (!physics) return holding ? (["stack", 2, 2] as const) : (["take", 1, 2] as const);
  if (holding) return ["stack", 3, 3] as const;
  const felt = block === null ? Object.values(results) : [results[block]];
  if (felt.includes("loose") || felt.includes("snug")) return ["pull", 2, 3] as const;
  return [felt.find((each) => each === "tight" || each === "fatal") ?? "test", 1, 3] as const;
}
