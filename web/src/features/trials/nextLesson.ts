import { addressOf } from "../../net/address";
import { LESSONS } from "../../protocol/constants";
import type { Page } from "../../ui";

/** The address of the first unfinished lesson. Null once they are all done, or were skipped. */
export function nextLesson({ players, preferences }: Page): string | null {
  const name = LESSONS.find((each) => !players.progress.value?.trials[each]);
  const skipped = ["done", "over"].includes(preferences.lesson.value);
  return name && !skipped ? addressOf("trial", { name }) : null;
}
