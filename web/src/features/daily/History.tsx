import { language } from "../../i18n/words";
import { addDays, dayInWords } from "../../state/progress/days";
import { counts, medalOf } from "../../state/progress/progress";
import { usePage } from "../../ui";
import { words } from "./words";

const DAYS = 14;

/** A bar for each recent first try, with a mark at its par. */
export function History({ today }: { today: string }) {
  const { progress } = usePage();
  const { daily } = words.value;
  const bars = Array.from({ length: DAYS }, (_, at) => addDays(today, at + 1 - DAYS)).map((day) => {
    const first = progress.firstTry(day);
    return { day, blocks: counts(first) ? first.blocks : null, par: progress.par(day) };
  });
  if (bars.every(({ blocks }) => blocks === null)) return null;
  const most = Math.max(
    1,
    ...bars.flatMap(({ blocks, par }) => (blocks === null ? [] : [blocks, par])),
  );
  return (
    <section class="card">
      <div class="row spread">
        <h2>{daily.history}</h2>
        <strong class="streak">{daily.streak(progress.streak())}</strong>
      </div>
      <ol class="history">
        {bars.map(({ day, blocks, par }) => (
          <li key={day} aria-hidden={blocks === null}>
            {blocks !== null && (
              <>
                <span class="unseen">
                  {dayInWords(day, language.value, { dateStyle: "long" })}:{" "}
                  {daily.score(blocks, par)}
                </span>
                <b
                  class={medalOf(blocks, par) ?? ""}
                  style={{ "--part": blocks / most }}
                  data-blocks={blocks}
                  aria-hidden="true"
                />
                {par > 0 && <i style={{ "--part": par / most }} />}
              </>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
