import { language } from "../../i18n/words";
import { MARKS } from "../../protocol/constants";
import type { Progress } from "../../protocol/types";
import { addDays, dayInWords } from "../../state/progress/days";
import { words } from "./words";

const DAYS = 14;

/** A bar for each recent first try, with a mark at par. */
export function History({ progress, today }: { progress: Progress; today: string }) {
  const { daily } = words.value;
  const bars = Array.from({ length: DAYS }, (_, at) => addDays(today, at + 1 - DAYS)).map((day) => {
    const { blocks = null, medal } = progress.days[day] ?? {};
    return { day, blocks, medal };
  });
  if (bars.every(({ blocks }) => blocks === null)) return null;
  const most = Math.max(MARKS.par, ...bars.map(({ blocks }) => blocks ?? 0));
  return (
    <section class="card">
      <div class="row spread">
        <h2>{daily.history}</h2>
        <strong class="streak">{daily.streak(progress.streak)}</strong>
      </div>
      <ol class="history">
        {bars.map(({ day, blocks, medal }) => (
          <li key={day} aria-hidden={blocks === null}>
            {blocks !== null && (
              <>
                <span class="unseen">
                  {dayInWords(day, language.value, { dateStyle: "long" })}: {daily.score(blocks)}
                </span>
                <b
                  class={medal ?? ""}
                  style={{ "--part": blocks / most }}
                  data-blocks={blocks}
                  aria-hidden="true"
                />
                <i style={{ "--part": MARKS.par / most }} />
              </>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
