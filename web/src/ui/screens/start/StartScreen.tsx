import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { words } from "../../../i18n/words";
import { addressOf } from "../../../net/address";
import { MAX_PLAYERS, PAGES } from "../../../protocol/constants";
import { checkedFamily } from "../../../state/family";
import { dayNumber } from "../../../state/progress/days";
import { showSampleTower } from "../../../view/sampleTower";
import { CodeBox } from "../../components/CodeBox";
import { LanguageChoice } from "../../components/controls";
import { RulesDialog } from "../../components/Help";
import { Link } from "../../components/Link";
import { Logo } from "../../components/Logo";
import { OpenFile } from "../../components/OpenFile";
import { PassingNotice } from "../../components/PassingNotice";
import { TowerSpace } from "../../components/TowerSpace";
import { useAttempt } from "../../hooks/attempt";
import { useArrival } from "../../hooks/focus";
import { useNewTable } from "../../hooks/newTable";
import { useServer } from "../../hooks/server";
import { useToday } from "../../hooks/today";
import { usePage } from "../../page";
import { MyGames } from "./MyGames";

export function StartScreen() {
  const { api, bests, preferences, progress, view } = usePage();
  const { start, rules, daily, puzzles, ladder } = words.value;
  const server = useServer(null, ({ full }) => full);
  useArrival();
  const [showRules, attempt] = [useSignal(false), useAttempt()];
  useEffect(() => showSampleTower(view), []);

  const { me, open } = useNewTable();
  const [streak, today] = [progress.streak(), useToday()];
  const family = checkedFamily(preferences.family.get());
  const withFriends = () => {
    const seats = family?.seats ?? [];
    const seated = seats.some((seat) => !seat.bot) || seats.length === MAX_PLAYERS;
    open({ ...family?.settings, seats: seated ? seats : [...seats, me] });
  };
  const openScreen = () =>
    attempt(async () =>
      addressOf("screen", await api.makeTable({ ...family?.settings, first: 0, seats: [] })),
    );
  const learn = () => {
    preferences.lesson.value = "test";
    open({ start: true });
  };
  const best = [true, false].map((physics) => {
    const count = bests.under({ physics, house_rules: [] }, null);
    const label = physics ? start.physicsBest : start.steadyBest;
    return count > 0 && <small key={physics}>{label(count)}</small>;
  });

  return (
    <main class="screen beside start">
      <TowerSpace />
      <div class="panel">
        <header>
          <Logo />
          <p class="tagline">{start.tagline}</p>
          <div role="status">{server?.full && <p class="trap">{start.full}</p>}</div>
        </header>
        <button
          type="button"
          class="main big"
          data-first
          onClick={() => open({ start: true, seats: [me, { bot: "medium" }, { bot: "medium" }] })}
        >
          {start.bots}
        </button>
        <div class="pair">
          <button type="button" class="warm" onClick={withFriends}>
            {start.friends} <small>{start.friendsAbout}</small>
          </button>
          <button type="button" class="warm" onClick={openScreen}>
            {start.tv} <small>{start.tvAbout}</small>
          </button>
        </div>
        <CodeBox />
        <div class="pair">
          <button type="button" onClick={() => open({ start: true })}>
            {start.solo} {best}
          </button>
          <Link to={PAGES.daily}>
            {start.daily}{" "}
            <small>{streak > 1 ? daily.streak(streak) : daily.number(dayNumber(today))}</small>
          </Link>
          <Link to={PAGES.puzzles}>{puzzles.title}</Link>
          <Link to={PAGES.ladder}>{ladder.title}</Link>
          <button type="button" onClick={learn}>
            {start.learn}
          </button>
          <button type="button" onClick={() => (showRules.value = true)}>
            {rules.title}
          </button>
        </div>
        <Link to={PAGES.referee}>
          {words.value.referee.title} <small>{words.value.referee.about}</small>
        </Link>
        <MyGames />
        <footer>
          {server?.owner && (
            <Link to={PAGES.owner} class="button quiet">
              {words.value.owner.title}
            </Link>
          )}
          <div class="row spread">
            <OpenFile quiet />
            <LanguageChoice bare />
          </div>
          <p>
            {server && start.kept(server.keep_days)} {start.unofficial}
          </p>
        </footer>
      </div>
      <PassingNotice />
      {showRules.value && <RulesDialog onClose={() => (showRules.value = false)} />}
    </main>
  );
}
