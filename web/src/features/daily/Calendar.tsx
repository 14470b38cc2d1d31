import { useSignal } from "@preact/signals";
import { language } from "../../i18n/words";
import { FIRST_DAY } from "../../protocol/constants";
import type { Progress } from "../../protocol/types";
import { addDays, dayInWords, daysOfMonth, weekday } from "../../state/progress/days";
import { Button, IconButton } from "../../ui";
import { words } from "./words";

const A_MONDAY = "2026-01-05";

interface CalendarProps {
  progress: Progress | null;
  today: string;
  day: string;
  onChoose(day: string): void;
}

export function Calendar({ progress, today, day, onChoose }: CalendarProps) {
  const { daily } = words.value;
  const shown = useSignal(day);
  const days = daysOfMonth(shown.value);
  const turn = (to: string) => {
    if (to >= FIRST_DAY && to <= today) shown.value = to;
  };
  return (
    <section class="card">
      <div class="row spread" data-repeats>
        <IconButton
          icon="previous"
          label={daily.earlier}
          onClick={() => turn(addDays(days[0] ?? day, -1))}
        />
        <h2 aria-live="polite">
          {dayInWords(shown.value, language.value, { month: "long", year: "numeric" })}
        </h2>
        <IconButton
          icon="next"
          label={daily.later}
          onClick={() => turn(addDays(days.at(-1) ?? day, 1))}
        />
      </div>
      <div class="calendar">
        {Array.from({ length: 7 }, (_, at) => (
          <small key={at} aria-hidden="true">
            {dayInWords(addDays(A_MONDAY, at), language.value, { weekday: "narrow" })}
          </small>
        ))}
        {days.map((each) => {
          const { blocks = null, medal, best } = progress?.days[each] ?? {};
          const score = blocks ?? (best || null);
          const notes = [
            medal && daily.medals[medal],
            blocks !== null ? daily.score(blocks) : best && words.value.turn.best(best),
          ];
          return (
            <Button
              key={each}
              class={medal ?? ""}
              style={{ gridColumn: weekday(each) + 1 }}
              disabled={each > today}
              aria-current={each === day ? "date" : undefined}
              aria-label={[dayInWords(each, language.value, { dateStyle: "long" }), ...notes]
                .filter(Boolean)
                .join(", ")}
              data-score={score}
              label={Number(each.slice(8))}
              onClick={() => onChoose(each)}
            />
          );
        })}
      </div>
    </section>
  );
}
