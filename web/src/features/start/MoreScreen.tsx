import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { watchRemote } from "../../input/remote";
import { PAGES } from "../../protocol/constants";
import { plainBest } from "../../state/progress/bests";
import {
  Button,
  Link,
  PanelScreen,
  PlayingAs,
  RulesDialog,
  useNewTable,
  useProgress,
  useServer,
} from "../../ui";
import { MyGames } from "../games/MyGames";
import { QuitButton } from "../owner/Quit";
import { OpenFile } from "../replay/files";
import { againstBots } from "./nextGame";
import { words } from "./words";

export function MoreScreen() {
  const [progress, server] = [useProgress(), useServer()];
  const { start, rules, titles } = words.value;
  const [showRules, open] = [useSignal(false), useNewTable()];
  useEffect(watchRemote, []);
  const best = [true, false].map((physics) => {
    const count = plainBest(progress, physics ? "physics" : "steady");
    const label = physics ? start.physicsBest : start.steadyBest;
    return count > 0 && <small key={physics}>{label(count)}</small>;
  });
  return (
    <PanelScreen name="more" title={start.more}>
      <div class="column" data-first>
        <Link
          to={PAGES.trials}
          class="button main"
          label={titles.trials}
          about={start.trialsAbout}
        />
      </div>
      <div class="pair">
        <Link to={PAGES.puzzles} label={titles.puzzles} />
        <Link to={PAGES.ladder} label={titles.ladder} />
        <Button label={start.bots} onClick={() => open(againstBots(progress))} />
        <Button onClick={() => open({ start: true })}>
          {start.solo} {best}
        </Button>
        <Button label={rules.title} onClick={() => (showRules.value = true)} />
        <OpenFile />
      </div>
      <Link to={PAGES.referee} label={start.referee} about={start.refereeAbout} />
      <PlayingAs />
      {progress && <MyGames key={progress.player.id} player={progress.player.id} />}
      <footer>
        <div class="row spread">
          {server?.owner && <Link to={PAGES.owner} class="button quiet" label={titles.owner} />}
          {server?.quit && <QuitButton />}
        </div>
        <p>
          {server && start.kept(server.keep_days)} {start.unofficial}
        </p>
      </footer>
      {showRules.value && <RulesDialog onClose={() => (showRules.value = false)} />}
    </PanelScreen>
  );
}
