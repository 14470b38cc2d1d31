import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { watchRemote } from "../../input/remote";
import { MAX_PLAYERS, PAGES } from "../../protocol/constants";
import { plainBest } from "../../state/progress/bests";
import { ME } from "../../state/progress/players";
import {
  Beside,
  Button,
  LanguageChoice,
  Link,
  Logo,
  PlayingAs,
  RulesDialog,
  useArrival,
  useNewTable,
  usePage,
  useProgress,
  useServer,
} from "../../ui";
import { DailyLink } from "../daily/DailyScore";
import { KeepOffer } from "../device/Keeping";
import { MyGames } from "../games/MyGames";
import { QuitButton } from "../owner/Quit";
import { OpenFile } from "../replay/files";
import { seatsFor } from "../settings/family";
import { nextLesson } from "../trials/nextLesson";
import { CodeBox } from "./CodeBox";
import { BackToScreen, useNewScreen } from "./TvMenu";
import { words } from "./words";
import "./StartScreen.css";

export function StartScreen() {
  const page = usePage();
  const { api, players } = page;
  const progress = useProgress();
  const { start, rules, titles } = words.value;
  const server = useServer(null, ({ full }) => full);
  useArrival();
  useEffect(watchRemote, []);
  const [showRules, openScreen] = [useSignal(false), useNewScreen()];
  const open = useNewTable();
  const family = progress?.family;
  const againstBots = () =>
    open({ start: true, seats: [ME, { bot: "medium" }, { bot: "medium" }] });
  const withFriends = () => {
    const seats = seatsFor(family?.seats ?? [], players.all.value, players.current.value);
    const seated = seats.some((seat) => !seat.bot) || seats.length === MAX_PLAYERS;
    open({ ...family?.settings, seats: seated ? seats : [...seats, ME] });
  };
  const best = [true, false].map((physics) => {
    const count = plainBest(progress, physics ? "physics" : "steady");
    const label = physics ? start.physicsBest : start.steadyBest;
    return count > 0 && <small key={physics}>{label(count)}</small>;
  });

  return (
    <Beside class="start">
      <header>
        <Logo />
        <p class="tagline">{start.tagline}</p>
        <div role="status">{server?.full && <p class="trap">{start.full}</p>}</div>
      </header>
      <BackToScreen />
      <Button class="main big" data-first label={start.bots} onClick={againstBots} />
      <div class={api.reachable ? "pair" : "column"}>
        <Button
          class="warm"
          label={start.friends}
          about={api.reachable ? start.friendsAbout : start.passAbout}
          onClick={withFriends}
        />
        {api.reachable && (
          <Button class="warm" label={start.tv} about={start.tvAbout} onClick={openScreen} />
        )}
      </div>
      <PlayingAs />
      <CodeBox />
      <KeepOffer />
      <div class="pair">
        <Button onClick={() => open({ start: true })}>
          {start.solo} {best}
        </Button>
        <DailyLink />
        <Link to={PAGES.puzzles} label={titles.puzzles} />
        <Link to={PAGES.ladder} label={titles.ladder} />
        <Link
          to={nextLesson(page) ?? PAGES.trials}
          label={nextLesson(page) ? start.learn : titles.trials}
        />
        <Button label={rules.title} onClick={() => (showRules.value = true)} />
      </div>
      <Link to={PAGES.referee} label={start.referee} about={start.refereeAbout} />
      {progress && <MyGames key={progress.player.id} player={progress.player.id} />}
      <footer>
        {!progress && <Link to={PAGES.players} class="button quiet" label={start.known} />}
        {server?.owner && <Link to={PAGES.owner} class="button quiet" label={titles.owner} />}
        {server?.quit && <QuitButton />}
        <div class="row spread">
          <OpenFile class="quiet" />
          <LanguageChoice bare />
        </div>
        <p>
          {server && start.kept(server.keep_days)} {start.unofficial}
        </p>
      </footer>
      {showRules.value && <RulesDialog onClose={() => (showRules.value = false)} />}
    </Beside>
  );
}
