// The commands that are on their way, so that a second press on a slow link sends nothing.

import type { ClientCommand } from "../protocol/parts";

/** Gestures and settings, where the same command twice can be meant and does no harm. */
const REPEATABLE = new Set(["tap", "grip", "drag", "hold", "release", "edit", "configure"]);

export class Unanswered {
  private readonly ids = new Map<string, number>();

  idOf(command: ClientCommand): number | undefined {
    return this.ids.get(JSON.stringify(command));
  }

  add(command: ClientCommand, id: number): void {
    if (!REPEATABLE.has(command.type)) this.ids.set(JSON.stringify(command), id);
  }

  answer(answered: number | null): void {
    for (const [command, id] of this.ids) if (id === answered) this.ids.delete(command);
  }

  clear(): void {
    this.ids.clear();
  }
}
