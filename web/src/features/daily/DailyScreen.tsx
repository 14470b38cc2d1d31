import { useSignal } from "@preact/signals";
import { language } from "../../i18n/words";
import { addressOf } from "../../net/address";
import { asRequestError } from "../../net/host";
import { dayInWords, dayNumber } from "../../state/progress/days";
import { counts } from "../../state/progress/progress";
import {
  Button,
  PanelScreen,
  useAttempt,
  useNewTable,
  usePage,
  useServer,
  useToday,
} from "../../ui";
import { ProgressFile } from "../progress/ProgressFile";
import { Calendar } from "./Calendar";
import { DailyScore } from "./DailyScore";
import { History } from "./History";
import { usePar } from "./par";
import { words } from "./words";

export function DailyScreen() {
  const { api, progress, visits } = usePage();
  const store = useServer()?.store;
  const { daily, titles, turn } = words.value;
  const [today, chosen] = [useToday(), useSignal<string | null>(null)];
  const day = chosen.value ?? today;
  const [par, first, best] = [usePar(day), progress.firstTry(day), progress.best(day)];
  const [{ open }, attempt] = [useNewTable(), useAttempt()];
  const unfinished =
    first && !first.over && visits.codesIn(store).includes(first.code) ? first : null;
  const begin = () => open({ day, start: true, hints: first !== null });
  const resume = (code: string) =>
    attempt(async () => {
      const refusal = await api.describeTable(code).then(() => null, asRequestError);
      if (refusal?.code !== "no_such_table") return addressOf("table", { code });
      visits.noteMissing(code, store);
      await begin();
    });
  return (
    <PanelScreen name="daily" title={titles.daily}>
      <section class="card" aria-live="polite">
        <div class="row spread">
          <h2>{daily.number(dayNumber(day))}</h2>
          <p>
            {dayInWords(day, language.value, { weekday: "long", day: "numeric", month: "long" })}
          </p>
        </div>
        <p class="soft">
          {par ? daily.par(par, Math.ceil(0.75 * par), Math.ceil(par / 2)) : daily.parComing}
        </p>
        {counts(first) && <DailyScore day={day} first={first} />}
        {first?.hinted && <p>{daily.hinted}</p>}
        {best > (first?.blocks ?? 0) && <p class="soft">{turn.best(best)}</p>}
        <Button
          class="main big"
          data-first
          label={unfinished ? words.value.resume : first ? daily.practise : daily.play}
          about={!first && daily.firstCounts}
          onClick={() => (unfinished ? resume(unfinished.code) : begin())}
        />
      </section>
      <History today={today} />
      <Calendar today={today} day={day} onChoose={(picked) => (chosen.value = picked)} />
      <ProgressFile />
    </PanelScreen>
  );
}
