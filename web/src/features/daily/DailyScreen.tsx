import { useSignal } from "@preact/signals";
import { language } from "../../i18n/words";
import { addressOf, type Route } from "../../net/address";
import { dayInWords, dayNumber, linkedDay } from "../../state/progress/days";
import {
  Button,
  Link,
  PanelScreen,
  PlayingAs,
  useNewTable,
  usePage,
  useProgress,
  useToday,
} from "../../ui";
import { words as puzzleWords } from "../puzzles/words";
import { Calendar } from "./Calendar";
import { DailyScore } from "./DailyScore";
import { History } from "./History";
import { words } from "./words";

export function DailyScreen({ name = "" }: Route) {
  const [{ router }, progress, open] = [usePage(), useProgress(), useNewTable()];
  const { daily, titles, turn, resume } = words.value;
  const { puzzles } = puzzleWords.value;
  const [today, chosen] = [useToday(), useSignal<string | null>(null)];
  const day = chosen.value ?? linkedDay(name, today);
  const { tried = false, table, hinted, blocks, best = 0 } = progress?.days[day] ?? {};
  const code = tried ? null : table;
  const play = () =>
    code ? router.go(addressOf("table", { code })) : open({ day, start: true, hints: tried });
  const choose = (picked: string) => {
    chosen.value = picked;
    document.querySelector<HTMLElement>("main [data-first]")?.focus();
  };
  return (
    <PanelScreen name="daily" title={titles.daily}>
      <section class="card" aria-live="polite">
        <div class="row spread">
          <h2>{daily.number(dayNumber(day))}</h2>
          <p>
            {dayInWords(day, language.value, { weekday: "long", day: "numeric", month: "long" })}
          </p>
        </div>
        <p class="soft">{daily.marks}</p>
        <DailyScore progress={progress} day={day} />
        {hinted && <p>{daily.hinted}</p>}
        {best > (blocks ?? 0) && <p class="soft">{turn.best(best)}</p>}
        <Button
          class="main big"
          data-first
          label={code ? resume : tried ? daily.practise : daily.play}
          about={!tried && !code && !hinted && daily.firstCounts}
          onClick={play}
        />
      </section>
      <Link
        to={addressOf("puzzle", { name: day })}
        label={puzzles.ofDay}
        about={progress?.puzzles[day]?.solved ? puzzles.solvedMark : puzzles.harder}
      />
      {progress && <History progress={progress} today={today} />}
      <Calendar progress={progress} today={today} day={day} onChoose={choose} />
      <PlayingAs />
    </PanelScreen>
  );
}
