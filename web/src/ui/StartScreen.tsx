import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { lesson } from "../game/lesson";
import { notify } from "../game/notices";
import { bestKey, today } from "../game/solo";
import { explain, words } from "../i18n/words";
import {
  asRefusal,
  describeServer,
  describeTable,
  fileReplay,
  makeTable,
  tidyCode,
} from "../net/api";
import { recall } from "../net/memory";
import type { ServerSummary, TableOptions } from "../net/protocol";
import { showShowpiece } from "../scene/showpiece";
import { LanguageChoice } from "./controls";
import { Rules } from "./Help";
import { MyGames } from "./MyGames";
import { openedReplay } from "./ReplayScreen";
import { go } from "./route";
import { PassingNotice, Window } from "./Window";

export function StartScreen() {
  const { start, rules } = words.value;
  const server = useSignal<ServerSummary | null>(null);
  const [busy, showRules, code] = [useSignal(false), useSignal(false), useSignal("")];
  useEffect(() => {
    showShowpiece();
    describeServer().then(
      (summary) => (server.value = summary),
      () => {},
    );
  }, []);

  const attempt = async (work: () => Promise<string>) => {
    if (busy.value) return;
    busy.value = true;
    try {
      go(await work());
    } catch (error) {
      notify({ text: explain(asRefusal(error)), mood: "trouble" });
    }
    busy.value = false;
  };
  const me = { name: recall("name", "") };
  const open = (options: TableOptions) =>
    attempt(async () => `/t/${(await makeTable({ seats: [me], ...options })).code}`);
  const learn = () => {
    lesson.value = "test";
    open({ start: true });
  };
  const join = (event: Event) => {
    event.preventDefault();
    attempt(async () => `/t/${(await describeTable(tidyCode(code.value) || "-")).code}`);
  };
  const openFile = (input: HTMLInputElement) => {
    const file = input.files?.[0];
    if (!file) return;
    attempt(async () => {
      openedReplay.value = await fileReplay(file).finally(() => (input.value = ""));
      return "/replay";
    });
  };
  const best = (daily: string | null) => {
    const count = recall(bestKey(true, [], daily), 0);
    return count > 0 && <small>{start.best(count)}</small>;
  };

  return (
    <main class="screen beside start">
      <Window />
      <div class="panel">
        <header>
          <h1 class="logo" aria-label="Stacko">
            {[..."STACKO"].map((letter) => (
              <span key={letter}>{letter}</span>
            ))}
          </h1>
          <p class="tagline">{start.tagline}</p>
        </header>
        <button
          type="button"
          class="main big"
          onClick={() => open({ start: true, seats: [me, { bot: "medium" }, { bot: "medium" }] })}
        >
          {start.bots}
        </button>
        <button type="button" class="big" onClick={() => open({})}>
          {start.friends} <small>{start.friendsAbout}</small>
        </button>
        <div class="pair">
          <button type="button" onClick={() => open({ start: true })}>
            {start.solo} {best(null)}
          </button>
          <button type="button" onClick={() => open({ start: true, daily: true })}>
            {start.daily} {best(today())}
          </button>
          <button type="button" onClick={learn}>
            {start.learn}
          </button>
          <button type="button" onClick={() => (showRules.value = true)}>
            {rules.title}
          </button>
        </div>
        <form class="row" onSubmit={join}>
          <input
            class="grow code-entry"
            aria-label={start.code}
            placeholder={start.code}
            required
            maxLength={24}
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            onInput={(event) => (code.value = event.currentTarget.value)}
          />
          <button type="submit">{start.join}</button>
        </form>
        <MyGames />
        <footer>
          <div class="row spread">
            <label class="button quiet">
              {start.open}
              <input
                class="unseen"
                type="file"
                onChange={(event) => openFile(event.currentTarget)}
              />
            </label>
            <LanguageChoice bare />
          </div>
          <p>
            {server.value && start.kept(server.value.keep_days)} {start.unofficial}
          </p>
        </footer>
      </div>
      <PassingNotice />
      {showRules.value && <Rules onClose={() => (showRules.value = false)} />}
    </main>
  );
}
